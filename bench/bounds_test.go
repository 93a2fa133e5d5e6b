//go:build bench && linux

package bench

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// maxBoundedMiB is the budget for memory under any number of files, errors or bytes.
const maxBoundedMiB = 200

// letters spells a number as a word, since errors that differ only in numbers count as one.
func letters(n int) string {
	return strings.Map(func(digit rune) rune { return 'k' + digit - '0' }, strconv.Itoa(n))
}

// BenchmarkSmallFiles replays a folder of 10,000 failed runs, whose errors all differ.
func BenchmarkSmallFiles(b *testing.B) {
	const files = 10_000
	messages := []string{
		"googleapi: Error 403: Permission 'compute.NAME.create' denied on resource (or it may not exist).",
		"googleapi: Error 409: The resource 'projects/shop/global/addresses/NAME' already exists, alreadyExists",
		"googleapi: Error 403: Quota 'STATIC_ADDRESSES' exceeded.  Limit: 8.0 in region NAME., quotaExceeded",
		"googleapi: Error 400: The NAME setting is not one that anybody knows, invalid",
	}
	bed, dir := testbed.New(b), b.TempDir()
	for i := range files {
		text := "google_compute_address.NAME: Creating...\n╷\n│ Error: Error creating Address: " + messages[i%len(messages)] +
			"\n│ \n│   with google_compute_address.NAME,\n│   on main.tf line 7, in resource \"google_compute_address\" \"NAME\":\n╵\n"
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".log")), []byte(strings.ReplaceAll(text, "NAME", letters(i))), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	c := once(b, bed, 0, fmt.Sprint(files, " runs"), "tfgloss", "replay", dir)
	report(b, c.wall.Seconds(), "s")
	reportAtMost(b, c.peakMiB, maxBoundedMiB, "peak-MiB")
}

// BenchmarkArchiveRefusal times the refusal of archives that unpack to 960 MB of one line.
func BenchmarkArchiveRefusal(b *testing.B) {
	const members, maxSeconds = 8, 3
	megabyteOfText := bytes.Repeat([]byte("waiting\n"), megabyte/len("waiting\n"))
	fill := func(w io.Writer) (err error) {
		for range 120 {
			_, err = w.Write(megabyteOfText)
		}
		return err
	}
	var gzipped bytes.Buffer
	w := gzip.NewWriter(&gzipped)
	if err := errors.Join(fill(w), w.Close()); err != nil {
		b.Fatal(err)
	}
	zipOf := func(fill func(io.Writer) error) string {
		var zipped strings.Builder
		w := zip.NewWriter(&zipped)
		for i := range members {
			member, err := w.Create(fmt.Sprint(i, ".log"))
			if err != nil || fill(member) != nil {
				b.Fatal("cannot write the archive")
			}
		}
		if err := w.Close(); err != nil {
			b.Fatal(err)
		}
		return zipped.String()
	}
	bed := testbed.New(b)
	for unit, archive := range map[string]string{
		"zip-s":         zipOf(fill),
		"gzip-s":        strings.Repeat(gzipped.String(), members),
		"gzip-in-zip-s": zipOf(func(w io.Writer) error { _, err := w.Write(gzipped.Bytes()); return err }),
	} {
		c := once(b, bed, 2, "it unpacks to over", "tfgloss", "replay", bed.WriteAside("archive", archive))
		reportAtMost(b, c.wall.Seconds(), maxSeconds, unit)
	}
}

// BenchmarkFlood has a command under tfgloss print 300 MB as fast as it can, and
// then an error, which must be found.
func BenchmarkFlood(b *testing.B) {
	const size = 300 * megabyte
	bed := testbed.New(b)
	buildLog := noises[0].lines()
	block := func(part func(int) string) func(int) string {
		text := bed.Read(writeParts(b, b.TempDir(), megabyte, part, ""))
		return func(int) string { return text }
	}
	const debugEntry = "2026-03-09T10:15:01.120Z [DEBUG] provider.terraform-provider-google_v7.1.0_x5: "
	for _, flood := range []struct {
		name, to string
		part     func(int) string
		end      string
	}{
		{"console", "", buildLog, knownError},
		{"one-line", "", func(int) string { return "downloading... " }, knownError},
		{"debug-log", `>>"$TF_LOG_PATH"`, func(i int) string { return fmt.Sprintf("%s[DEBUG] Waiting for operation %d\n", debugEntry, i) },
			`2026-03-09T10:15:02.000Z [ERROR] vertex "google_compute_address.last" error: googleapi: Error 403: ` + knownMessage + "\n"},
	} {
		b.Run(flood.name, func(b *testing.B) {
			path := writeParts(b, b.TempDir(), size, block(flood.part), flood.end)
			cmd := bed.Command("tfgloss", "run", "--capture", "log", "--", "sh", "-c", `cat "$0" `+flood.to+`; exit 1`, path)
			var stderr strings.Builder
			cmd.Stdout, cmd.Stderr = io.Discard, &stderr
			c := measure(b, cmd, 1)
			if !strings.Contains(stderr.String(), knownRule) {
				b.Errorf("the final error is not explained:\n%.2000s", &stderr)
			}
			report(b, c.wall.Seconds(), "s")
			reportAtMost(b, c.peakMiB, maxBoundedMiB, "peak-MiB")
		})
	}
}

// BenchmarkProxyDistinctErrors sends 10,000 errors that all differ through the
// standalone proxy, and then a known one, which must get its hint.
func BenchmarkProxyDistinctErrors(b *testing.B) {
	const distinct = 10_000
	p := newProxyBench(b, func(w http.ResponseWriter, r *http.Request) {
		if name := path.Base(r.URL.Path); name != "known" {
			testbed.GoogleError(http.StatusBadRequest, "INVALID_ARGUMENT", "The "+name+" setting is not one that anybody knows.")(w, r)
		} else {
			testbed.GoogleError(http.StatusForbidden, "PERMISSION_DENIED", knownMessage)(w, r)
		}
	})
	ours := p.tfgloss()
	client := ours.client()
	fail := func(name string) {
		res, err := client.Post(p.url+"/compute/v1/projects/p/global/addresses/"+name, "application/json", strings.NewReader("{}"))
		if err != nil {
			b.Fatal(err)
		}
		defer res.Body.Close()
		_, _ = io.Copy(io.Discard, res.Body)
	}
	for i := range distinct {
		fail(letters(i))
	}
	began := time.Now()
	for fail("known"); !strings.Contains(ours.process.Err.String(), "compute.addresses.create"); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > 20*time.Second {
			b.Fatalf("the known error got no hint:\n%.2000s", &ours.process.Err)
		}
	}
	report(b, time.Since(began).Seconds(), "s-to-hint")
	reportAtMost(b, peakMiB(p.bed, ours.process.Process.Pid), maxBoundedMiB, "peak-MiB")
}
