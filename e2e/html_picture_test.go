//go:build e2e

package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

var writePicture = flag.Bool("picture", false, "write docs/report.png")

// picture shows the report of the README's picture, and with -picture writes that again.
func (s htmlSuite) picture(t *testing.T) {
	const maxBytes = 200 << 10
	monday := time.Date(2026, 3, 2, 9, 14, 0, 0, time.UTC)
	topic := func(project string) string {
		return consoleError("google_pubsub_topic.orders", apiIsOff(project, "Cloud Pub/Sub", "pubsub"))
	}
	tab := openReport(s.chromium, t, replayTickets(t, map[string]string{
		"T-4101": topic("shop-dev"),
		"T-4102": fleetFails("mesh-prod", monday),
		"T-4105": topic("billing-prod"),
		"T-4107": consoleError("google_dns_managed_zone.main", apiIsOff("site-dev", "Cloud DNS", "dns")),
		"T-4108": connectorFails("search-dev", "search-link"),
		"T-4110": consoleError("google_compute_instance.web", outOfCPUs),
		"T-4111": fleetFails("edge-dev", monday.Add(50*time.Hour)),
		"T-4114": consoleError("google_sql_database_instance.main", "Error, failed to create instance main: googleapi: Error 400: Precondition check failed."),
		"T-4115": topic("api-prod"),
	}))
	tab.prefer("light")
	tab.do(chromedp.EmulateViewport(1280, 1240))
	tab.click(`[data-kind="gke-fleet-project-empty"] > summary`)
	tab.click(".finding[open] .occurrence > summary")
	tab.do(chromedp.MouseEvent("mouseMoved", 0, 0))
	tab.until(visibleMatches(".request mark") + ".length > 0")
	tab.shows("#kinds b", "4", "2", "1", "1", "1")
	tab.shows(".request mark", `"fleet": {}`)
	if !*writePicture {
		return
	}

	png, err := chromedp.Run(tab.ctx, chromedp.CaptureScreenshot())
	tab.must(err)
	if len(png) > maxBytes {
		t.Fatalf("the picture has %d bytes, and may have %d", len(png), maxBytes)
	}
	tab.must(os.WriteFile(filepath.Join("..", "docs", "report.png"), png, 0o644))
}
