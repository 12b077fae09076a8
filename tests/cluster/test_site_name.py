"""The site's name reaches every web process, and outlasts an outage."""

import httpx
import pytest

from tests.accounts.renaming import rename
from tests.harness import services
from tests.harness.site import Site


def test_every_process_keeps_the_new_name_while_redis_and_the_database_are_down(tmp_path):
    if reason := services.missing():
        pytest.skip(reason)
    with Site(tmp_path, cluster=True, webs=2) as site, httpx.Client(trust_env=False, timeout=60) as http:
        rename(site, "Ravens Nest")
        for service, front_page in ((site.services.redis, (200, 503)), (site.services.postgres, (503,))):
            service.kill()
            for url in site.urls:
                front, missing = http.get(url), http.get(f"{url}/nothing/")
                assert (front.status_code in front_page, missing.status_code) == (True, 404)
                assert all("Ravens Nest</title>" in page.text for page in (front, missing))
