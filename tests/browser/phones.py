"""Phones for the tests. Starting the engine is the slow part, so one is wiped and used again."""

import re

from tests.browser.actions import PATIENCE_MS, follow

STORAGE = "indexeddb,local_storage,service_workers"
# The engine asks whether the cache has its WebAssembly.
HARMLESS = re.compile(r"ABORTED|\.wasm .*CACHE_MISS")
RESTING_PLACE = "credits/"
SAVING_DATA = "Object.defineProperty(navigator.connection, 'saveData', {value: true})"
NO_SNAPSHOT = "Object.defineProperty(window, 'isSecureContext', {value: false})"
IS_AS_NEW = """() => document.documentElement.dataset.engine === "ready"
    && !document.querySelector("[aria-busy]") && !window.tampered
    && !Object.keys(localStorage).some((key) => /:(packs|offline|pending:.*)$/.test(key))"""
WIPE = """() => {
    localStorage.clear();
    sessionStorage.clear();
    document.documentElement.removeAttribute("data-hide-odds");
}"""


def lone_phone(browser, url):
    """For a site that isn't the usual one."""
    page = browser.new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(NO_SNAPSHOT)
    page.goto(url)
    return page


def is_running(context):
    return context.pages[0].url != "about:blank"


def cookie_of(context):
    return f"phone={id(context)}"


def where_thrown(it):
    return f"{it.error.message} at {it.page and it.page.url}"


class Phones:
    """`trouble` gathers requests that stray or fail, scripts' errors and questions not expected."""

    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self.trouble, self._spare, self._lent, self._single_use = [], [], [], []

    def visit(
        self,
        path="",
        *,
        fresh=False,
        engine=True,
        snapshot=False,
        clock=False,
        width=360,
        **options,
    ):
        """With `engine=False` the phone saves data, so the engine waits for a first tap.

        A phone that is used only once takes a `snapshot` only if asked, as that is slow.

        To use `page.clock`, ask for a `clock`. One installed on a running page can't clear the
        timers from before it, and the theme's then throw for ever.
        """
        usual = engine and not (fresh or snapshot or clock or options or self.site.faults)
        context = self._spare.pop() if usual and self._spare else self._new(**options)
        (self._lent if usual else self._single_use).append(context)
        self.site.resting.discard(cookie_of(context))
        if not engine:
            context.add_init_script(SAVING_DATA)
        if not (usual or snapshot):
            context.add_init_script(NO_SNAPSHOT)
        if clock:
            context.clock.install()
        page = context.pages[0] if context.pages else context.new_page()
        page.set_viewport_size({"width": width, "height": 740})
        if page.url == "about:blank":
            page.goto(self.site.url + path)
        else:
            follow(page, self.site.url + path)
        return page

    def put_away(self):
        lent, single_use, self._lent, self._single_use = self._lent, self._single_use, [], []
        for context in single_use:
            context.close()
        # The first to be lent again is the one whose engine is still running.
        self._spare = sorted(self._spare + list(map(self._wiped, lent)), key=is_running)
        # One may take its snapshot during another's test, which counts what the site is asked for.
        self.site.resting.update(map(cookie_of, self._spare))

    def close_spares(self):
        while self._spare:
            self._spare.pop().close()

    def _new(self, **options):
        site, trouble = self.site, self.trouble
        context = self.browser.new_context(reduced_motion="reduce", **{"has_touch": True} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_cookies([{"name": "phone", "value": str(id(context)), "url": site.url}])
        own = (site.url[:-1], "blob:")
        context.on("request", lambda r: r.url.startswith(own) or trouble.append(r.url))
        context.on("response", lambda r: r.status < 400 or self._failed(r.url, r.status))
        context.on("requestfailed", lambda r: self._failed(r.url, r.failure))
        context.on("weberror", lambda it: site.faults or trouble.append(where_thrown(it)))
        context.on("dialog", self._answer)
        return context

    def _failed(self, url, why):
        if not (self.site.faults or HARMLESS.search(f"{url} {why}")):
            self.trouble.append(f"{url} {why}")

    def _answer(self, dialog):
        if self.site.answers:
            self.site.answers.pop(0)(dialog)
        else:
            self.trouble.append(dialog.message)
            dialog.dismiss()

    def _wiped(self, context):
        page = next(iter(context.pages), None)
        if page and not self.site.faults and page.evaluate(IS_AS_NEW):
            page.emulate_media(media="null", color_scheme="light")
            follow(page, self.site.url + RESTING_PLACE)
            page.evaluate(WIPE)
        else:
            page = context.new_page()
        for other in context.pages:
            if other is not page:
                other.close()
        context.unroute_all()
        devtools, origin = context.new_cdp_session(page), self.site.url.rsplit("/", 2)[0]
        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": STORAGE})
        devtools.detach()
        return context
