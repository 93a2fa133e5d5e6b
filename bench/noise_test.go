//go:build bench && linux

package bench

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// BenchmarkNoise replays 30 MB of each kind of text that holds nothing to
// diagnose, with one known error at the end.
func BenchmarkNoise(b *testing.B) {
	const size, minRate = 30, 20 // MB, and MB a second
	bed := testbed.New(b)
	for _, kind := range noises {
		b.Run(kind.name, func(b *testing.B) {
			cost := quickest(b, bed, knownRule, "tfgloss", "replay", writeParts(b, b.TempDir(), size*megabyte, kind.lines(), knownError))
			report(b, size/cost.cpu.Seconds(), "MB/cpu-s")
			reportAtLeast(b, size/cost.wall.Seconds(), minRate, "MB/s")
		})
	}
}

// A noise is a kind of text. In its templates, WORD stands for a word, NUM for a
// number, HEX for a hash, TIME for a time and TEXT for a sentence.
type noise struct {
	name      string
	prefix    string
	templates []string
}

var noises = []noise{
	{"build", "", []string{
		"go: downloading example.com/WORD/WORD v1.NUM.0",
		"npm warn deprecated WORD-WORD@2.NUM.1: TEXT",
		"[INFO] Downloading from central: https://repo.example.com/maven2/org/WORD/WORD/NUM/WORD.pom",
		"[NUM/9000] Building CXX object src/WORD/CMakeFiles/WORD.dir/WORD_error.cc.o",
		"src/WORD/WORD.c:NUM:7: warning: unused variable 'WORD' [-Wunused-variable]",
		"#NUM sha256:HEXHEX NUM.2MB / 90.1MB 1.4s done",
		"Get:NUM http://deb.example.com/debian stable/main amd64 libWORD amd64 1.NUM [NUM kB]",
		"+ cp -r WORD/WORD /workspace/WORD-NUM\n",
	}},
	{"tests", "", []string{
		"=== RUN   TestWORD/WORD_returns_an_error_NUM\n--- PASS: TestWORD/WORD_returns_an_error_NUM (0.01s)",
		"    WORD_test.go:NUM: request failed as expected: error code NUM for \"WORD WORD\"",
		"tests/WORD/test_WORD.py::test_WORD_failed_NUM PASSED                [ 42%]",
		"  ✓ reports an error when the WORD is invalid (NUM ms)",
		"Tests run: NUM, Failures: 0, Errors: 0, Skipped: 1, Time elapsed: 0.NUM s - in com.example.WORDTest\n",
		"FAILED tests/test_WORD.py::test_WORD - AssertionError: expected NUM, got NUM\n    at WORD (src/WORD.js:NUM:9)",
		"ok  \texample.com/WORD/WORD\t0.NUMs\tcoverage: 71.3% of statements",
	}},
	{"timestamps", "2026-03-09TTIME.NUM000Z ", []string{
		"##[group]Run WORD/WORD@v4", "Step #3 - \"WORD\": HEX: Pull complete", "Step #3 - \"WORD\": TEXT",
		"\x1b[32mINFO\x1b[0m[NUM] Pushing layer HEX to WORD.example.com/WORD",
		"[WORD-NUM] retry NUM failed, waiting for the WORD", "Receiving objects:  42% (NUM/9000), 1.20 MiB | 2.40 MiB/s", "",
	}},
	{"services", "WORD-1  | ", []string{
		`time="2026-03-09TTIMEZ" level=info msg="TEXT" WORD=NUM trace=HEX`,
		`time="2026-03-09TTIMEZ" level=error msg="WORD failed" error="no such WORD: NUM"`,
		`10.0.3.7 - - [09/Mar/2026:TIME +0000] "GET /WORD/NUM HTTP/1.1" 200 NUM "-" "curl/8.5.0"`,
	}},
	{"json-lines", "", []string{
		`{"time":"2026-03-09TTIMEZ","level":"info","msg":"TEXT","WORD":NUM,"trace":"HEX"}`,
		`{"time":"2026-03-09TTIMEZ","level":"warn","msg":"the WORD failed","attempt":NUM,"path":"/WORD/WORD"}`,
	}},
	{"prose", "", []string{"TEXT TEXT TEXT TEXT\n", "TEXT\nTEXT\nTEXT\n", "## The WORD of a WORD\n", "- TEXT\n- See \"WORD WORD\": TEXT\n"}},
}

// vocabulary is everyday words, with those of failure and of the cloud among them.
var vocabulary = strings.Fields(strings.Repeat(`the a of to and in is for that with not be it on was has when does we this by from
	build release team design customer report page week old many cache image layer module test order invoice search index
	price basket window header footer button table list file folder queue worker parser format message event people time `, 3) + `
	error failed failure unable invalid found missing required timeout cannot must already warning retry
	project cluster bucket network service account resource instance version state request response server
	create update delete change value name code method user`)

// lines returns a function that gives another few lines each time.
func (n noise) lines() func(int) string {
	random := rand.New(rand.NewPCG(1, 2))
	word := func() string { return vocabulary[random.IntN(len(vocabulary))] }
	fillers := map[string]func() string{
		"WORD": word,
		"NUM":  func() string { return fmt.Sprint(random.IntN(9000)) },
		"HEX":  func() string { return fmt.Sprintf("%016x", random.Uint64()) },
		"TIME": func() string { return fmt.Sprintf("10:%02d:%02d", random.IntN(60), random.IntN(60)) },
		"TEXT": func() string {
			sentence := "The"
			for range 6 + random.IntN(12) {
				sentence += " " + word()
			}
			return sentence + "."
		},
	}
	return func(int) string {
		text := n.prefix + n.templates[random.IntN(len(n.templates))] + "\n"
		for _, name := range []string{"WORD", "NUM", "HEX", "TIME", "TEXT"} {
			for strings.Contains(text, name) {
				text = strings.Replace(text, name, fillers[name](), 1)
			}
		}
		return text
	}
}
