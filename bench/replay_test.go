//go:build bench && linux

package bench

import (
	"net/http"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// The budgets of replay.
const (
	maxTimesGrep = 2.5
	maxLogMiB    = 100
	maxGrowth    = 1.5 // of the time for each byte, when the input is ten times as large
	maxPasteMs   = 100
	minBusyShare = 0.75 // of the cores, with many files
)

// BenchmarkReplay records two real applies of 40 addresses, one healthy and one
// in which all fail, and replays logs that are made by repeating them.
func BenchmarkReplay(b *testing.B) {
	bed := testbed.New(b)
	healthy, failing, paste := recordApplies(b, bed)
	replay := func(b *testing.B, path string) cost {
		b.Helper()
		return quickest(b, bed, knownRule, "tfgloss", "replay", path)
	}

	b.Run("healthy", func(b *testing.B) {
		same := func(int) string { return healthy }
		small := replay(b, writeParts(b, b.TempDir(), 100*megabyte, same, failing))
		path := writeParts(b, b.TempDir(), 1000*megabyte, same, failing)
		grep, large := quickest(b, bed, "", "grep", "-ciE", "error|HTTP/[0-9.]+ [45]", path), replay(b, path)
		report(b, grep.wall.Seconds(), "grep-s/GB")
		reportAtMost(b, float64(large.wall)/float64(grep.wall), maxTimesGrep, "times-grep")
		reportScaling(b, small, large)
	})
	b.Run("failures", func(b *testing.B) {
		// New names keep the failures from folding as mere repeats.
		renamed := func(i int) string { return strings.ReplaceAll(failing, "egress", "egress"+strconv.Itoa(i)) }
		small := replay(b, writeParts(b, b.TempDir(), 100*megabyte, renamed, ""))
		reportScaling(b, small, replay(b, writeParts(b, b.TempDir(), 1000*megabyte, renamed, "")))
	})
	b.Run("paste", func(b *testing.B) {
		// One slow spell of a shared machine outlasts a few such short rounds.
		path, times := bed.WriteAside("paste.txt", paste), make([]float64, 15)
		for i := range times {
			times[i] = 1000 * replay(b, path).wall.Seconds()
		}
		slices.Sort(times)
		report(b, times[len(times)/2], "median-ms")
		reportAtMost(b, times[0], maxPasteMs, "ms")
	})
	b.Run("large-files", func(b *testing.B) {
		dir := b.TempDir()
		for range 100 {
			writeParts(b, dir, 5*megabyte, func(int) string { return healthy }, failing)
		}
		c := replay(b, dir)
		reportAtLeast(b, float64(c.cpu)/float64(c.wall), minBusyShare*float64(min(runtime.GOMAXPROCS(0), 8)), "cores-busy")
	})
}

// recordApplies returns the debug logs of a healthy and a failing apply, and
// the first error that the latter printed.
func recordApplies(b *testing.B, bed *testbed.Bed) (healthy, failing, paste string) {
	b.Helper()
	deny := testbed.GoogleError(http.StatusForbidden, "PERMISSION_DENIED", knownMessage)
	bed.Google.Handle("POST compute.googleapis.com/compute/v1/projects/locked/regions/{region}/addresses", deny)
	bed.ServeAddresses(nil)
	bed.Copy("../e2e/testdata/addresses")
	bed.Init(testbed.Terraform, testbed.GoogleProvider)
	bed.Env["TF_LOG"], bed.Env["TF_LOG_PATH"] = "DEBUG", bed.WriteAside("healthy.log", "")
	bed.Must("terraform", "apply", "-auto-approve", "-state", "healthy.tfstate")
	healthy = bed.Read(bed.Env["TF_LOG_PATH"])

	bed.Write("main.tf", strings.ReplaceAll(bed.Read("main.tf"), "orchard-test", "locked"))
	bed.Env["TF_LOG_PATH"] = bed.WriteAside("failing.log", "")
	paste, _, _ = strings.Cut(bed.Run("terraform", "apply", "-auto-approve").Stderr, "╵")
	return healthy, bed.Read(bed.Env["TF_LOG_PATH"]), paste
}

func reportScaling(b *testing.B, small, large cost) {
	b.Helper()
	report(b, large.wall.Seconds(), "s/GB")
	report(b, large.cpu.Seconds(), "cpu-s/GB")
	report(b, small.peakMiB, "MiB-at-100MB")
	reportAtMost(b, large.peakMiB, maxLogMiB, "MiB-at-1GB")
	reportAtMost(b, float64(large.wall)/float64(10*small.wall), maxGrowth, "growth-per-byte")
}
