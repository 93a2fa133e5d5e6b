//go:build bench && linux

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// BenchmarkHealthyApply creates 40 addresses with the real provider, alone and
// under tfgloss with every source on, in alternating order. It reports tfgloss's
// own CPU time as a share of Terraform's and the provider's, and the median
// ratio of the wall times.
func BenchmarkHealthyApply(b *testing.B) {
	const pairs, maxCPUPercent, maxWallRatio = 9, 10, 1.05
	bed := testbed.New(b)
	bed.Copy("../e2e/testdata/addresses")
	bed.ServeAddresses(nil)
	bed.Init(testbed.Terraform, testbed.GoogleProvider)
	plain := []string{"terraform", "apply", "-auto-approve"}
	wrapped := append([]string{"tfgloss", "run", "--"}, plain...)
	timeApply(b, bed, wrapped) // builds tfgloss, and warms the caches

	var own, children time.Duration
	var ratios []float64
	for b.Loop() {
		for i := range pairs {
			var alone, live applyCost
			if i%2 == 0 {
				alone, live = timeApply(b, bed, plain), timeApply(b, bed, wrapped)
			} else {
				live, alone = timeApply(b, bed, wrapped), timeApply(b, bed, plain)
			}
			own, children = own+live.own, children+live.children
			ratios = append(ratios, float64(live.wall)/float64(alone.wall))
		}
	}
	slices.Sort(ratios)
	reportAtMost(b, 100*float64(own)/float64(children), maxCPUPercent, "cpu-%-of-terraform")
	report(b, float64(own.Milliseconds())/float64(len(ratios)), "cpu-ms")
	reportAtMost(b, ratios[len(ratios)/2], maxWallRatio, "wall-ratio")
}

// An applyCost is a command's wall time, its own CPU time, and its children's.
type applyCost struct {
	wall, own, children time.Duration
}

func timeApply(b *testing.B, bed *testbed.Bed, args []string) applyCost {
	b.Helper()
	if err := os.RemoveAll(filepath.Join(bed.Dir, "terraform.tfstate")); err != nil {
		b.Fatal(err)
	}
	var output testbed.Buffer
	cmd := bed.Command(args...)
	cmd.Stdout, cmd.Stderr = &output, &output
	began := time.Now()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	// Wait's figures lump a process with its children. Its CPU clock and its
	// entry in /proc keep them apart, and last until it is reaped.
	for unix.Waitid(unix.P_PID, cmd.Process.Pid, new(unix.Siginfo), unix.WEXITED|unix.WNOWAIT, nil) == unix.EINTR { //nolint:revive // the call is the body
	}
	wall := time.Since(began)
	// This is the id that clock_getcpuclockid(3) gives. /proc would round down.
	var own unix.Timespec
	if err := unix.ClockGettime(int32(^cmd.Process.Pid<<3|2), &own); err != nil {
		b.Fatal(err)
	}
	stat := strings.Fields(bed.Read(fmt.Sprintf("/proc/%d/stat", cmd.Process.Pid)))
	if err := cmd.Wait(); err != nil || !strings.Contains(output.String(), "40 added") {
		b.Fatalf("%s: %v\n%s", cmd, err, &output)
	}
	// Fields 16 and 17 of proc_pid_stat(5), in hundredths of a second.
	ticks := func(field int) time.Duration {
		n, err := strconv.Atoi(stat[field-1])
		if err != nil {
			b.Fatal(err)
		}
		return time.Duration(n) * 10 * time.Millisecond
	}
	return applyCost{wall: wall, own: time.Duration(own.Nano()), children: ticks(16) + ticks(17)}
}
