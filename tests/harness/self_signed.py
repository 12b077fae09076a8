import subprocess

from tests.harness.programs import required


def make_certificate(folder, *names):
    """The paths of a new self-signed certificate and its key. Names are as in `DNS:host` or `IP:address`."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    command = [required("openssl"), "req", "-x509", "-nodes", "-days", "2", "-subj", "/CN=Longhouse test"]
    command += ["-newkey", "rsa:2048", "-addext", f"subjectAltName={','.join(names)}"]
    subprocess.run([*command, "-out", certificate, "-keyout", key], check=True, capture_output=True)
    return certificate, key
