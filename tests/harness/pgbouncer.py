from urllib.parse import urlsplit

import psycopg

from tests.harness.processes import Process, free_port, is_listening
from tests.harness.programs import required
from tests.harness.services import Services

# Round robin gives nearly every transaction another server connection, as a busy pool does.
CONFIGURATION = """
[databases]
postgres = host=127.0.0.1 port={server_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = transaction
default_pool_size = 2
min_pool_size = 2
server_round_robin = 1
"""


class PooledServices(Services):
    """`database_url` leads through PgBouncer in transaction mode, and `direct_url` past it."""

    def __init__(self):
        program, port = required("pgbouncer"), free_port()
        super().__init__()
        server_port = urlsplit(self.direct_url).port
        self.database_url = self.direct_url.replace(f":{server_port}/", f":{port}/")
        (self.folder / "users.txt").write_text('"longhouse" ""\n')
        (self.folder / "pgbouncer.ini").write_text(CONFIGURATION.format(server_port=server_port, port=port))
        self.pgbouncer = Process(
            [program, "pgbouncer.ini"],
            self.folder / "pgbouncer.log",
            lambda: is_listening(port),
            **self._owner,
        )

    def __enter__(self):
        super().__enter__()
        try:
            with psycopg.connect(self.direct_url) as database:
                # Django then sets the time zone for each session, and PgBouncer has to carry that over.
                database.execute("ALTER DATABASE postgres SET timezone = 'Asia/Taipei'")
            self.pgbouncer.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.pgbouncer.kill()
        super().__exit__()
