//go:build e2e

package e2e

import (
	"bytes"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func (s htmlSuite) screens(t *testing.T) {
	const background, light, dark = `getComputedStyle(document.body).backgroundColor`, "rgb(246, 247, 249)", "rgb(15, 18, 23)"

	t.Run("the theme lasts", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.apply)
		for _, scheme := range [][2]string{{"light", light}, {"dark", dark}} {
			tab.prefer(scheme[0])
			pageHas(tab, background, scheme[1])
		}
		tab.click("#theme")
		tellTab(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
			new MutationObserver(() => { if (document.body) window.firstTheme ??= String(document.documentElement.dataset.theme) })
				.observe(document, {childList: true, subtree: true})`})
		tab.do(chromedp.Reload())
		pageHas(tab, background, light)
		pageHas(tab, `[firstTheme, localStorage.getItem("tfgloss-theme")]`, []string{"light", "light"})
		pageHas(tab, `localStorage.clear(), true`, true)
	})

	t.Run("in a frame", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		tab.load("?frame")
		pageHas(tab, `fetch(location.pathname).then(answer => answer.text()).then(text => new Promise(done => {
			Object.assign(document.querySelector("iframe"), {onload: () => done(true), src: URL.createObjectURL(new Blob([text], {type: "text/html"}))})
		}))`, true)
		pageHas(tab, `frames[0].postMessage({theme: "dark"}, "*"), true`, true)
		tab.until(`frames[0].document.documentElement.dataset.theme === "dark"`)
		pageHas(tab, `(page => {
			page.querySelector('[data-ticket="tickets/beta"] a').click();
			return [...page.querySelectorAll("h1, #theme, .end button")].filter(e => e.checkVisibility()).map(e => e.textContent);
		})(frames[0].document)`, []string{"1 error in beta", "Copy reply", "Copy ticket as Markdown", "Copy as Markdown"})
	})

	t.Run("a phone", func(t *testing.T) {
		const overflowing = `[...document.querySelectorAll("html, .finding > *, .occurrence > *, tr, #views")].filter(e => e.scrollWidth > e.clientWidth).length`
		tab := openReport(s.chromium, t, s.long)
		tab.do(chromedp.EmulateViewport(360, 640), chromedp.Reload())
		tab.onScreen("[data-view=escalate]")
		tab.click("#more-kinds")
		tab.click("#kinds li:nth-child(2) a")
		tab.onScreen(".finding h3")
		tab.onScreen(".finding .whose")

		tab = openReport(s.chromium, t, s.desk)
		tab.do(chromedp.EmulateViewport(360, 20000))
		tab.click("#expand")
		pageHas(tab, overflowing, 0)
		tab.click("[data-view=tickets]")
		pageHas(tab, overflowing, 0)
	})

	t.Run("print", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.long)
		tab.load("#search=europe-west&confidence=confirmed")
		tab.shows(".finding[open]")
		pdf, err := chromedp.Call(tab.ctx, page.PrintToPDF, page.PrintToPDFParams{})
		tab.must(err)
		if pages := bytes.Count(pdf.Data, []byte("/Type /Page\n")); pages < 1 || pages > 6 {
			t.Errorf("three tickets' findings take %d pages", pages)
		}
		tab.shows(".finding[open]")

		tellTab(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
		tab.shows("button, input, select, nav, table, .reply, .preview")
		tab.shows("h1, #shown", "2 errors in 3 tickets", "2 causes · search: “europe-west” · confidence: confirmed")
		tab.shows(".sections > p > a", "tickets/alpha shop", "tickets/beta", "tickets/full")
		tab.shows(withFingerprint(leadOf(t, s.long, "full"))+" .evidence pre", outOfCPUs)
		holdsNone(t, valueOf[string](tab, allText), "acme", "globex", "widget")
		pageHas(tab, visibleMatches("main *")+`.filter(e => getComputedStyle(e).overflow !== "visible" || e.scrollWidth > e.clientWidth + 1 && e.matches("pre")).length`, 0)
		pageHas(tab, visibleMatches(".finding")+`[0].getBoundingClientRect().top + scrollY < 300`, true)
	})
}
