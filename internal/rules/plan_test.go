package rules

import (
	"fmt"
	"slices"
	"testing"
)

func TestAChangeSeesTheOthersInItsPlan(t *testing.T) {
	plan := NewPlan([]string{"+ kind = pool", "+ kind = cluster\n+ size = 1", "+ kind = disk\n+ size = 2", "+ kind = cluster\n+ size = 2"})
	for keys, want := range map[string]string{
		`beside: cluster`: "needs 1",
		`beside: pool`:    "no match", // a change is not beside itself
		`beside: cluster, when: "plan.exists(c, c.contains('2'))"`: "needs 3",
		`when: "plan.exists(c, c.contains('2'))"`:                  "needs 2",
		`when: "plan.size() <= 3"`:                                 "holds alone",
	} {
		set := setOf(t, "rules:\n"+rule("r", "family", "on: change, match: [{text: pool, "+keys+"}]"))
		got := "no match"
		for _, m := range set.MatchAttributes(&Subject{Kind: OnChange, Text: plan.texts[0], Plan: plan}) {
			got = "holds alone"
			if i, ok := m.NeededChange(); ok {
				got = fmt.Sprint("needs ", i)
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", keys, got, want)
		}
	}
}

// Each node pool looks for its cluster, so the time for each must not grow with the plan.
func BenchmarkMatchNodePools(b *testing.B) {
	set := builtinSet(b)
	for _, pools := range []int{500, 5000} {
		texts := append(slices.Repeat([]string{"+ cluster = \"shop\"\n+ node_config.logging_variant = \"DEFAULT\""}, pools),
			"+ name = \"shop\"\n+ node_pool_defaults.node_config_defaults.logging_variant = \"MAX_THROUGHPUT\"")
		b.Run(fmt.Sprint(pools), func(b *testing.B) {
			for b.Loop() {
				subject := &Subject{Kind: OnChange, Plan: NewPlan(texts), Values: map[string]string{"resource_type": "google_container_node_pool"}}
				for subject.PlanIndex, subject.Text = range texts[:pools] {
					if _, ok := set.MatchAttributes(subject)[0].NeededChange(); !ok {
						b.Fatal("a pool did not find its cluster")
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*pools), "ns/change")
		})
	}
}
