//go:build bench && linux

package bench

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/tfgloss/tfgloss/internal/testbed"
	"github.com/tfgloss/tfgloss/internal/testbed/chromium"
	"github.com/tfgloss/tfgloss/internal/web/page"
)

// The budgets of the web page.
const (
	maxPageMB     = 10
	maxWebPasteMs = 1000
	webLogMB      = 50
	maxWebLogS    = 15
)

// BenchmarkWeb measures the web page in Chromium, from the press of a button until the report has loaded.
func BenchmarkWeb(b *testing.B) {
	path := testbed.WebPage(b)
	healthy, failing, paste := recordApplies(b, testbed.New(b))
	host := httptest.NewServer(http.FileServer(http.Dir(filepath.Dir(path))))
	defer host.Close()
	tab := chromium.Start(b)

	b.Run("size", func(b *testing.B) {
		html, err := os.ReadFile(path)
		var packed bytes.Buffer
		compressor := gzip.NewWriter(&packed)
		_, unwritten := compressor.Write(html)
		if err := errors.Join(err, unwritten, compressor.Close()); err != nil {
			b.Fatal(err)
		}
		report(b, float64(len(html))/megabyte, "MB")
		reportAtMost(b, float64(packed.Len())/megabyte, maxPageMB, "MB-gzipped")
	})
	b.Run("paste", func(b *testing.B) {
		ready := loadPage(tab, b, host.URL)
		report(b, evaluate(tab, b, `performance.getEntriesByName("first-contentful-paint")[0].startTime`), "paint-ms")
		report(b, ready.Seconds(), "ready-s")
		// Each is new to the page, which compiles a rule's patterns when it first needs them.
		evaluate(tab, b, fmt.Sprintf(`(document.querySelector("#text").value = %q).length`, paste))
		times := []float64{answerMs(tab, b, "#run", knownRule)}
		report(b, times[0], "first-ms")
		for _, example := range page.Examples() {
			times = append(times, answerMs(tab, b, "[data-example="+example.Name+"]", ""))
		}
		reportAtMost(b, slices.Max(times), maxWebPasteMs, "slowest-ms")
	})
	for _, log := range []struct {
		name string
		part func(int) string
		end  string
	}{
		{"healthy", func(int) string { return healthy }, failing},
		{"failures", func(i int) string { return strings.ReplaceAll(failing, "egress", "egress"+strconv.Itoa(i)) }, ""},
		{"build", noises[0].lines(), knownError},
	} {
		b.Run(log.name, func(b *testing.B) {
			file := writeParts(b, b.TempDir(), webLogMB*megabyte, log.part, log.end)
			loadPage(tab, b, host.URL)
			if err := chromedp.Do(tab, chromedp.SetUploadFiles(chromedp.CSS("#file-picker"), []string{file})); err != nil {
				b.Fatal(err)
			}
			reportAtMost(b, answerMs(tab, b, "#run", knownRule)/1000, maxWebLogS, "s")
		})
	}
}

// loadPage returns how long the page took to be ready.
func loadPage(tab context.Context, b *testing.B, address string) time.Duration {
	b.Helper()
	began := time.Now()
	if err := chromedp.Do(tab, chromedp.Navigate(address)); err != nil {
		b.Fatal(err)
	}
	evaluate(tab, b, `new Promise(function check(done) { document.querySelector("#readiness").textContent == "Ready" ? done(0) : setTimeout(check, 20, done) })`)
	return time.Since(began)
}

// answerMs presses a button, and waits for a report with a finding and the wanted text.
func answerMs(tab context.Context, b *testing.B, button, want string) float64 {
	b.Helper()
	return evaluate(tab, b, fmt.Sprintf(`new Promise((done, fail) => {
		const began = performance.now(), problem = document.querySelector("#problem");
		new MutationObserver(() => problem.hidden || fail(problem.textContent)).observe(problem, {attributes: true});
		document.querySelector("#report").addEventListener("load", ({target: {contentDocument: report}}) => {
			const took = performance.now() - began;
			report.querySelector(".finding") && report.body.textContent.includes(%q) ? done(took) : fail("the finding is missing");
		}, {capture: true, once: true});
		document.querySelector(%q).click();
	})`, want, button))
}

func evaluate(tab context.Context, b *testing.B, script string) float64 {
	b.Helper()
	value, err := chromedp.Run(tab, chromedp.Evaluate[float64](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.Fatal(err)
	}
	return value
}
