//go:build bench && linux

package bench

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

const (
	megabyte = 1_000_000
	rounds   = 3 // a time is that of the quickest, since noise only adds to it
)

// knownError ends an input, and knownRule in the output shows that all was read.
const (
	knownRule    = "permission-missing"
	knownMessage = "Permission 'compute.addresses.create' denied on resource (or it may not exist)."
	knownError   = "\n╷\n│ Error: Error creating Address: googleapi: Error 403: " + knownMessage + "\n│ \n│   with google_compute_address.last,\n╵\n"
)

// writeParts writes a new file in dir: parts up to the size, then the end.
func writeParts(b *testing.B, dir string, size int, part func(i int) string, end string) string {
	b.Helper()
	f, err := os.CreateTemp(dir, "*.log")
	if err != nil {
		b.Fatal(err)
	}
	defer f.Close()
	w := bufio.NewWriter(f)
	for i, written := 0, 0; written < size && err == nil; i++ {
		var n int
		n, err = io.WriteString(w, part(i))
		written += n
	}
	fmt.Fprint(w, end)
	// Writing back in the background would slow what is measured next.
	if err := errors.Join(w.Flush(), f.Sync()); err != nil {
		b.Fatal(err)
	}
	return f.Name()
}

// A cost is what one command took.
type cost struct {
	wall, cpu time.Duration
	peakMiB   float64
}

// measure runs a command, which must end with that status.
func measure(b *testing.B, cmd *exec.Cmd, status int) cost {
	b.Helper()
	// Linux starts a child's peak at the size of the process that started it.
	debug.FreeOSMemory()
	if err := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0); err != nil {
		b.Fatal(err)
	}
	began := time.Now()
	err := cmd.Run()
	wall, state := time.Since(began), cmd.ProcessState
	if state.ExitCode() != status {
		b.Fatalf("%s: %v, want exit status %d\n%.2000s", cmd, err, status, cmd.Stderr)
	}
	return cost{wall, state.UserTime() + state.SystemTime(), float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024}
}

// once runs a command, whose output must hold want, and reads that output: grep
// stops at the first match when it writes to /dev/null.
func once(b *testing.B, bed *testbed.Bed, status int, want string, args ...string) cost {
	b.Helper()
	var output strings.Builder
	cmd := bed.Command(args...)
	cmd.Stdout, cmd.Stderr = &output, &output
	c := measure(b, cmd, status)
	if !strings.Contains(output.String(), want) {
		b.Fatalf("%s: want %q in:\n%.2000s", cmd, want, &output)
	}
	return c
}

// quickest gives the times of the quickest round, and the highest peak of any.
func quickest(b *testing.B, bed *testbed.Bed, want string, args ...string) cost {
	b.Helper()
	costs, peak := make([]cost, rounds), 0.0
	for i := range costs {
		costs[i] = once(b, bed, 0, want, args...)
		peak = max(peak, costs[i].peakMiB)
	}
	best := slices.MinFunc(costs, func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
	best.peakMiB = peak
	return best
}

// peakMiB returns the most memory that a running process has had resident.
func peakMiB(bed *testbed.Bed, pid int) float64 {
	status := bed.Read(fmt.Sprintf("/proc/%d/status", pid))
	kibibytes, _ := strconv.ParseFloat(regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindStringSubmatch(status)[1], 64)
	return kibibytes / 1024
}

// report gives a figure. A benchmark that fails prints no metrics, so that one logs them.
func report(b *testing.B, value float64, unit string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(value, unit)
	b.Cleanup(func() {
		if b.Failed() {
			b.Logf("%.2f %s", value, unit)
		}
	})
}

func reportAtMost(b *testing.B, value, budget float64, unit string) {
	b.Helper()
	if report(b, value, unit); value > budget {
		b.Errorf("%.2f %s is over the budget of %g", value, unit, budget)
	}
}

func reportAtLeast(b *testing.B, value, budget float64, unit string) {
	b.Helper()
	if report(b, value, unit); value < budget {
		b.Errorf("%.2f %s is under the budget of %g", value, unit, budget)
	}
}
