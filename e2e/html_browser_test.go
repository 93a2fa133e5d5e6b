//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	gocmp "github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/report"
)

// sampleReport reads one of the report package's samples: "apply" or "tickets".
func sampleReport(t *testing.T, name string) *finding.Report {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "internal", "report", "testdata", name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	var r finding.Report
	if err := json.Unmarshal(data, &r); err != nil {
		t.Fatal(err)
	}
	return &r
}

// A reportTab shows one HTML report. Its test fails if the page asks for
// anything else, throws, or breaks its Content Security Policy.
type reportTab struct {
	t   *testing.T
	ctx context.Context
}

func openReport(browser context.Context, t *testing.T, r *finding.Report) *reportTab {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if err := report.Write(w, report.HTML, r, report.Options{ToolVersion: "1.2.3"}); err != nil {
			t.Error(err)
		}
	}))
	t.Cleanup(server.Close)
	ctx, closeTab := chromedp.NewContext(browser)
	tab, address := &reportTab{t, ctx}, server.URL+"/report.html"

	var mu sync.Mutex
	var problems []string
	tab.must(chromedp.Listen(ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if e.Request.URL != address && e.Request.URL != "data:," {
				problems = append(problems, "request for "+e.Request.URL)
			}
		case *runtime.EventExceptionThrown:
			problems = append(problems, "exception: "+e.ExceptionDetails.Exception.Description)
		case *log.EventEntryAdded:
			problems = append(problems, e.Entry.Text)
		}
	}))
	t.Cleanup(func() {
		closeTab()
		mu.Lock()
		defer mu.Unlock()
		for _, problem := range problems {
			t.Error(problem)
		}
	})
	tab.do(chromedp.Navigate(address))
	return tab
}

func (tab *reportTab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

func (tab *reportTab) do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	tab.must(chromedp.Do(tab.ctx, steps...))
}

func (tab *reportTab) click(selector string) {
	tab.t.Helper()
	tab.do(chromedp.Click(chromedp.CSS(selector)))
}

func (tab *reportTab) press(keys string) {
	tab.t.Helper()
	tab.do(chromedp.KeyEvent(keys))
}

// search types into the search box. Unlike a keyboard, chromedp types the slash
// even though the page has taken that key.
func (tab *reportTab) search(words string) {
	tab.t.Helper()
	tab.press("/" + kb.Backspace + words)
}

// shows checks the text of the visible elements that match a selector.
func (tab *reportTab) shows(selector string, want ...string) {
	tab.t.Helper()
	quoted, err := json.Marshal(selector)
	tab.must(err)
	pageHas(tab, `[...document.querySelectorAll(`+string(quoted)+`)].filter(e => e.checkVisibility()).map(e => e.textContent)`, append([]string{}, want...))
}

// pageHas checks the value of a script, or of the promise that it gives.
func pageHas[T any](tab *reportTab, script string, want T) {
	tab.t.Helper()
	got, err := chromedp.Run(tab.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	tab.must(err)
	if diff := gocmp.Diff(want, got); diff != "" {
		tab.t.Errorf("%s (-want +got):\n%s", script, diff)
	}
}

func tellTab[P, R any](tab *reportTab, command cdp.Command[P, R], params P) {
	tab.t.Helper()
	_, err := chromedp.Call(tab.ctx, command, params)
	tab.must(err)
}
