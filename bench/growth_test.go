//go:build bench && linux

package bench

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// BenchmarkGrowth replays each shape of plan and of JSON at two sizes, the
// larger ten times the smaller, and compares the CPU time for each byte. The time
// of starting up is left out, since it would flatter the ratio.
func BenchmarkGrowth(b *testing.B) {
	bed := testbed.New(b)
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			smallText, largeText := shape.text(shape.n/10), shape.text(shape.n)
			var paths [3]string
			for i, text := range []string{"", smallText, largeText} {
				paths[i] = bed.WriteAside("input"+strconv.Itoa(i), text+knownError)
			}
			// The sizes take turns, so that a slow spell of the machine meets them all.
			var costs [3][]cost
			for range rounds {
				for _, i := range []int{0, 1, 0, 1, 2} {
					costs[i] = append(costs[i], once(b, bed, 0, knownRule, "tfgloss", "replay", paths[i]))
				}
			}
			byCPU := func(a, b cost) int { return cmp.Compare(a.cpu, b.cpu) }
			startUp, small, large := slices.MinFunc(costs[0], byCPU), slices.MinFunc(costs[1], byCPU), slices.MinFunc(costs[2], byCPU)
			perByte := func(c cost, text string) float64 { return (c.cpu - startUp.cpu).Seconds() / float64(len(text)) }
			report(b, float64(len(largeText))/megabyte, "MB")
			report(b, large.cpu.Seconds(), "cpu-s")
			report(b, large.peakMiB, "peak-MiB")
			reportAtMost(b, perByte(large, largeText)/perByte(small, smallText), maxGrowth, "growth-per-byte")
		})
	}
}

// Each shape is a way for a document to grow, and n is how far the larger one has.
var shapes = []struct {
	name string
	n    int
	text func(n int) string
}{
	{"plan/resources", 40_000, func(n int) string { return planOf(numbered(n, ",", instanceChange)) }},
	{"plan/resources-indented", 20_000, func(n int) string { return indented(planOf(numbered(n, ",", instanceChange))) }},
	{"plan/one-map", 200_000, func(n int) string {
		return planOfOne(`{"labels":{` + numbered(n, ",", `"key-NUM":"VALUE"`) + `}}`)
	}},
	{"plan/one-list", 200_000, func(n int) string { return planOfOne(`{"members":[` + numbered(n, ",", `"VALUE-NUM"`) + `]}`) }},
	{"plan/blocks", 30_000, func(n int) string { return planOfOne(`{"rule":[` + numbered(n, ",", instance) + `]}`) }},
	{"plan/one-string", 1_000_000, func(n int) string { return planOfOne(`{"values":["` + numbered(n, `\n`, "kNUM: VALUE") + `"]}`) }},
	{"plan/deep", 10_000, func(n int) string {
		return planOfOne(strings.Repeat(`{"in":`, 90) + `{` + numbered(n, ",", `"kNUM":"VALUE"`) + strings.Repeat("}", 91))
	}},
	{"plan/nesting", 90, func(n int) string {
		return planOfOne(strings.Repeat(`{"text":"`+numbered(10_000, " ", "VALUE NUM")+`","in":`, n) + "1" + strings.Repeat("}", n))
	}},
	// A rule about node pools looks for their cluster among all the other changes.
	{"plan/node-pools", 40_000, func(n int) string {
		return planOf(numbered(n, ",", `{"address":"google_container_node_pool.p[NUM]","type":"google_container_node_pool","change":{"actions":["create"],`+
			`"after":{"name":"pool-NUM","cluster":"prod","node_config":[{"logging_variant":"DEFAULT","machine_type":"e2-medium","disk_size_gb":100}]}}}`))
	}},
	{"plan-text/resources", 40_000, func(n int) string {
		return numbered(n, "\n", "  # google_compute_instance.vm[NUM] will be updated in-place\n  ~ resource \"google_compute_instance\" \"vm\" {\n"+
			"      ~ machine_type = \"e2-small\" -> \"e2-medium\"\n        name         = \"vm-NUM\"\n    }\n")
	}},
	{"plan-text/one-map", 200_000, func(n int) string {
		return "  ~ resource \"google_compute_instance\" \"vm\" {\n      ~ labels = {\n" + numbered(n, "\n", `          ~ "key-NUM" = "a" -> "b"`) + "\n        }\n    }\n"
	}},
	{"har", 50_000, func(n int) string {
		return `{"log":{"entries":[` + numbered(n, ",", `{"request":{"method":"GET","url":"https://compute.googleapis.com/compute/v1/projects/p/global/images/iNUM"},`+
			`"response":{"status":200,"content":{"text":"{\"name\":\"iNUM\"}"}}}`) + `]}}`
	}},
	{"audit-log", 50_000, func(n int) string {
		return indented(`[` + numbered(n, ",", `{"logName":"activity","protoPayload":{"serviceName":"compute.googleapis.com","methodName":"v1.compute.disks.insert",`+
			`"resourceName":"projects/p/zones/z/disks/dNUM","status":{"code":3,"message":"Disk dNUM is too small."}}}`) + `]`)
	}},
	{"other-json", 100_000, func(n int) string { return `{"kind":"List","items":[` + numbered(n, ",", instance) + `]}` }},
}

// In a value, VALUE is what the plan changes.
const instance = `{"name":"vm-NUM","zone":"europe-west1-b","machine_type":"VALUE","labels":{"team":"tNUM"},"tags":["web","ssh"],"boot_disk":[{"size":10}]}`

var instanceChange = updateOf("google_compute_instance.vm[NUM]", instance)

func updateOf(address, value string) string {
	return fmt.Sprintf(`{"address":%q,"type":"google_compute_instance","change":{"actions":["update"],"before":%s,"after":%s}}`,
		address, strings.ReplaceAll(value, "VALUE", "old"), strings.ReplaceAll(value, "VALUE", "new"))
}

func planOf(changes string) string {
	return `{"format_version":"1.2","terraform_version":"1.9.0","resource_changes":[` + changes + `]}`
}

func planOfOne(value string) string { return planOf(updateOf("google_compute_instance.vm", value)) }

// numbered joins n copies of a template, each with its number in place of NUM.
func numbered(n int, between, template string) string {
	copies := make([]string, n)
	for i := range copies {
		copies[i] = strings.ReplaceAll(template, "NUM", strconv.Itoa(i))
	}
	return strings.Join(copies, between)
}

func indented(document string) string {
	var out bytes.Buffer
	if err := json.Indent(&out, []byte(document), "", "  "); err != nil {
		panic(err)
	}
	return out.String()
}
