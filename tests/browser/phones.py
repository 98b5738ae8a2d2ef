"""Phones for the tests. Starting the engine is the slow part, so one is wiped and used again."""

from tests.browser.actions import follow

PATIENCE_MS = 60_000
RESTING_PLACE = "credits/"
SAVING_DATA = "Object.defineProperty(navigator.connection, 'saveData', {value: true})"
IS_AS_NEW = """() => document.documentElement.dataset.engine === "ready"
    && !document.querySelector("[aria-busy]") && !window.tampered
    && !Object.keys(localStorage).some((key) => /:(packs|offline|pending:.*)$/.test(key))"""
WIPE = """() => {
    localStorage.clear();
    sessionStorage.clear();
    document.documentElement.removeAttribute("data-hide-odds");
}"""


class Phones:
    """`trouble` gathers requests that stray or fail, scripts' errors and questions not expected."""

    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self.trouble, self._spare, self._lent, self._single_use = [], [], [], []

    def visit(self, path="", *, fresh=False, engine=True, width=360, **options):
        """With `engine=False` the phone saves data, so the engine waits for a first tap."""
        usual = engine and not (fresh or options or self.site.faults)
        viewport = {"width": width, "height": 740}
        if usual and self._spare:
            self._lent.append(page := self._spare.pop())
            page.set_viewport_size(viewport)
            follow(page, self.site.url + path)
            return page
        page = self._new(viewport=viewport, **options)
        (self._lent if usual else self._single_use).append(page)
        if not engine:
            page.context.add_init_script(SAVING_DATA)
        page.goto(self.site.url + path)
        return page

    def put_away(self):
        lent, single_use, self._lent, self._single_use = self._lent, self._single_use, [], []
        for page in lent:
            if self.site.faults or page.is_closed() or not page.evaluate(IS_AS_NEW):
                single_use.append(page)
            else:
                self._wipe(page)
                self._spare.append(page)
        for page in single_use:
            page.context.close()

    def _new(self, **options):
        site, trouble = self.site, self.trouble
        context = self.browser.new_context(reduced_motion="reduce", has_touch=True, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda r: r.url.startswith(site.url[:-1]) or trouble.append(r.url))
        context.on("response", lambda r: r.status < 400 or site.faults or trouble.append(r.url))
        context.on(
            "requestfailed",
            lambda r: "ABORTED" in r.failure or site.faults or trouble.append(r.url),
        )
        context.on("weberror", lambda it: site.faults or trouble.append(it.error))
        context.on("dialog", self._answer)
        return context.new_page()

    def _answer(self, dialog):
        if self.site.answers:
            self.site.answers.pop(0)(dialog)
        else:
            self.trouble.append(dialog.message)
            dialog.dismiss()

    def _wipe(self, page):
        for other in page.context.pages:
            if other is not page:
                other.close()
        page.emulate_media(media="screen", color_scheme="light")
        page.emulate_media(media="null")
        follow(page, self.site.url + RESTING_PLACE)
        page.evaluate(WIPE)
        devtools = page.context.new_cdp_session(page)
        origin = self.site.url.rsplit("/", 2)[0]
        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
        devtools.detach()
