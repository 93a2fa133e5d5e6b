//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// webPatience only keeps a broken test from using up the time of the others.
const webPatience = 5 * time.Minute

// A webTab shows the web page. Several tests may use one in turn, since loading it takes seconds.
type webTab struct {
	t   *testing.T
	ctx context.Context
	// problems are its requests for anything but the page, its exceptions, and its breaches of the policy.
	problems *webProblems
	// world is where scripts run, if not in the page.
	world runtime.ExecutionContextID
}

type webProblems struct {
	mu   sync.Mutex
	list []string
}

func (p *webProblems) add(problem string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.list = append(p.list, problem)
}

func (p *webProblems) take() (list []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	list, p.list = p.list, nil
	return list
}

// newWebTab opens an empty tab that may ask for one address.
func newWebTab(chromium context.Context, t *testing.T, address string) *webTab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(chromium)
	tab := &webTab{t: t, ctx: ctx, problems: &webProblems{}}
	tab.must(chromedp.Listen(ctx, func(event any) {
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if url := e.Request.URL; url != address && !strings.HasPrefix(url, "blob:") && !strings.HasPrefix(url, "data:") {
				tab.problems.add("request for " + url)
			}
		case *runtime.EventExceptionThrown:
			tab.problems.add("exception: " + e.ExceptionDetails.Exception.Description)
		case *log.EventEntryAdded:
			if e.Entry.Source != log.EntrySourceWorker || strings.Contains(e.Entry.Text, "Content Security Policy") { // the rest is Go's stderr
				tab.problems.add(e.Entry.Text)
			}
		}
	}))
	t.Cleanup(func() {
		closeTab()
		tab.hadNoProblems()
	})
	return tab
}

func (tab *webTab) hadNoProblems() {
	tab.t.Helper()
	for _, problem := range tab.problems.take() {
		tab.t.Error(problem)
	}
}

// run runs a test that starts from an empty form.
func (tab *webTab) run(name string, test func(*testing.T, *webTab)) {
	tab.t.Run(name, func(t *testing.T) {
		tab := &webTab{t: t, ctx: tab.ctx, problems: tab.problems}
		tab.clear()
		test(t, tab)
		tab.hadNoProblems()
	})
}

func (tab *webTab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

func (tab *webTab) do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	tab.must(chromedp.Do(tab.ctx, steps...))
}

// awaitPaint must come before the pointer is used. Until the page is drawn again, the
// browser sends the pointer's events to a frame of another process that has since been hidden.
func (tab *webTab) awaitPaint() {
	tab.t.Helper()
	tab.is(`(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); return true })()`, true)
}

func (tab *webTab) click(selector string) {
	tab.t.Helper()
	tab.awaitPaint()
	tab.do(chromedp.Click(chromedp.CSS(selector)))
}

func (tab *webTab) clear() {
	tab.t.Helper()
	if webValue[bool](tab, `document.body.classList.contains("shows-result")`) {
		tab.click("#back")
	}
	tab.click("#clear")
	tab.is(`document.querySelector("#text").value + document.querySelector("#files").textContent`, "")
}

// paste puts text in the box, as one edit.
func (tab *webTab) paste(text string) {
	tab.t.Helper()
	tab.click("#text")
	webCall(tab, input.InsertText, input.InsertTextParams{Text: text})
}

// drop drags files and folders from the disk to the page.
func (tab *webTab) drop(paths ...string) {
	tab.t.Helper()
	tab.drag(paths, "dragEnter", "dragOver", "dragOver", "drop") // the first move changes what is under the pointer
	tab.until(`document.querySelector("#files").textContent.includes(` + jsText(filepath.Base(paths[0])) + `)`)
}

func (tab *webTab) drag(paths []string, steps ...input.DispatchDragEventType) {
	tab.t.Helper()
	for _, step := range steps {
		tab.awaitPaint()
		webCall(tab, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: step, X: 200, Y: 300, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1},
		})
	}
}

func (tab *webTab) chooseFolder(path string) {
	tab.t.Helper()
	tab.do(chromedp.SetUploadFiles(chromedp.CSS("#folder-picker"), []string{path}))
	tab.until(`document.querySelector("#files li")`)
}

func (tab *webTab) until(condition string) {
	tab.t.Helper()
	const script = `(async () => {
		for (const end = Date.now() + %d; Date.now() < end; await new Promise(next => setTimeout(next, 10))) if (%s) return true;
		return false;
	})()`
	if !webValue[bool](tab, fmt.Sprintf(script, webPatience.Milliseconds(), condition)) {
		tab.t.Fatalf("never true: %s", condition)
	}
}

// settle waits for the end of the work, and returns the problem that the page shows, if any.
func (tab *webTab) settle() (problem string) {
	tab.t.Helper()
	tab.until(`document.querySelector("#working").hidden`)
	return webValue[string](tab, `(p => p.hidden ? "" : p.innerText)(document.querySelector("#problem"))`)
}

func (tab *webTab) awaitReport() {
	tab.t.Helper()
	if problem := tab.settle(); problem != "" {
		tab.t.Fatal(problem)
	}
	tab.until(`!document.querySelector("#report").ariaBusy`)
}

// report returns the tab with its scripts in the report's frame, which a page from a file cannot reach.
func (tab *webTab) report() *webTab {
	tab.t.Helper()
	framed := *tab
	if frames := webCall(tab, page.GetFrameTree, cdp.Empty{}).FrameTree.ChildFrames; len(frames) > 0 {
		framed.world = webCall(tab, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: frames[0].Frame.ID}).ExecutionContextID
		return &framed
	}
	targets, err := chromedp.Targets(tab.ctx) // it has a process of its own
	tab.must(err)
	i := slices.IndexFunc(targets, func(t *target.Info) bool { return t.Type == "iframe" })
	if i < 0 {
		tab.t.Fatal("no report is shown")
	}
	var detach context.CancelFunc
	framed.ctx, detach = chromedp.NewContext(tab.ctx, chromedp.WithTargetID(targets[i].TargetID), chromedp.WithDetachOnCancel())
	tab.t.Cleanup(detach)
	return &framed
}

func (tab *webTab) diagnose() {
	tab.t.Helper()
	tab.click("#run")
	tab.awaitReport()
}

// download chooses a file from the menu, and returns what the browser saves.
func (tab *webTab) download(name string) string {
	tab.t.Helper()
	dir := tab.t.TempDir()
	_, err := chromedp.CallBrowser(tab.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	tab.must(err)
	if !webValue[bool](tab, `document.querySelector("#downloads").checkVisibility()`) {
		tab.click("#download")
	}
	tab.click(fmt.Sprintf("a[download=%q]", name))
	var content []byte
	testbed.Eventually(tab.t, "the download of "+name, func() bool {
		content, _ = os.ReadFile(filepath.Join(dir, name)) // it has another name until it is whole
		return len(content) > 0
	})
	return string(content)
}

func (tab *webTab) is(script string, want any) {
	tab.t.Helper()
	wanted, err := json.Marshal(want)
	tab.must(err)
	if got := webValue[string](tab, `(async () => JSON.stringify(await (`+script+`)))()`); got != string(wanted) {
		tab.t.Errorf("%s is %s, want %s", script, got, wanted)
	}
}

func (tab *webTab) same(what, want, got string) {
	tab.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tab.t.Errorf("%s (-command +page):\n%.4000s", what, diff)
	}
}

func webValue[T any](tab *webTab, script string) T {
	tab.t.Helper()
	value, err := chromedp.Run(tab.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise, func(p *runtime.EvaluateParams) { p.ContextID = tab.world }))
	tab.must(err)
	return value
}

func webCall[P, R any](tab *webTab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	result, err := chromedp.Call(tab.ctx, command, params)
	tab.must(err)
	return result
}

func jsText(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return string(quoted)
}
