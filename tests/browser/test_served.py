"""`rollbook serve` brings a relay of its own."""

from tests.browser.phones import lone_phone
from tests.browser.tables import all_hear, host, rolled, sit
from tests.publishing.running import ONE_GAME, write
from tests.publishing.test_serve import Served


def test_a_table_works_in_two_windows_with_no_other_broker(tmp_path, browser):
    with Served(write(tmp_path, {"packs/site.yaml": ONE_GAME})) as served:
        served.until("Serving on")
        gm = lone_phone(browser, f"http://127.0.0.1:{served.port}/nahual/adventure/")
        ana = sit(lone_phone(browser, host(gm)))
        all_hear([gm], rolled(ana, "move:harass"))
        for page in (gm, ana):
            page.close()
