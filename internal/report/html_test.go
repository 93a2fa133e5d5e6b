package report

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/finding"
)

func marks(body []segment) []string {
	var list []string
	for _, s := range body {
		if s.Marked {
			list = append(list, s.Text)
		}
	}
	return list
}

func joined(body []segment) string {
	var b strings.Builder
	for _, s := range body {
		b.WriteString(s.Text)
	}
	return b.String()
}

func TestTheFieldIsMarked(t *testing.T) {
	const pod = `{"metadata":{"name":"a","labels":{"x.test/team":"b"}},"spec":{"containers":[{"image":"one"},{"image":"two","name":"c"}]}}`
	for _, c := range []struct {
		field, body string
		want        []string
	}{
		{"fleet.project", `{"cluster":{"fleet":{ },"project":"p"}}`, []string{`"fleet": { },`}},
		{"cluster.fleet.project", `{"cluster":{"fleet":{"project":""}}}`, []string{`"project": ""`}},
		{"resource.ipCidrRange", `{"name":"a","ipCidrRange":"10/8"}`, []string{`"ipCidrRange": "10/8"`}},
		{"node_config.0.machine_type", `{"nodePool":{"config":{"machineType":"e2"}}}`, []string{`"machineType": "e2"`}},
		{"spec.containers[1].image", pod, []string{`"image": "two",`}},
		{"spec.container.image", pod, []string{`"image": "one"`, `"image": "two",`}},
		{`metadata.labels["x.test/team"]`, pod, []string{`"x.test/team": "b"`}},
		{"name", pod, []string{`"name": "a",`}},
		{"spec.absent", pod, nil},
		{"", pod, nil},
		{"b", `{"a":[1,2],"b":"cut off in the mid…`, []string{`"b": "cut off in the mid…`}},
	} {
		request, _ := markedBodies(&finding.Finding{Resource: &finding.Resource{Field: c.field}, API: &finding.API{Request: c.body}})
		same(t, c.want, marks(request))
	}
}

func TestTheTellingWordsAreMarked(t *testing.T) {
	const body = `{"error":{"message":"It \"broke\"","details":[{"detail":"the real cause"},{"detail":"and one more"}],"status":"real"}}`
	for _, c := range []struct {
		api  finding.API
		want []string
	}{
		{finding.API{Response: body, Message: `It "broke"`}, []string{`"message": "It \"broke\"",`}},
		{
			finding.API{Response: body, Message: `It "broke"`, Detail: "the real cause; and one more"},
			[]string{`"detail": "the real cause"`, `"detail": "and one more"`},
		},
		{finding.API{Response: "<E>\n<M>a &amp; b</M>\n</E>", Message: "a & b"}, []string{"<M>a &amp; b</M>"}},
		{finding.API{Response: body}, nil},
	} {
		_, response := markedBodies(&finding.Finding{API: &c.api})
		same(t, c.want, marks(response))
	}
}

func TestJSONIsIndented(t *testing.T) {
	same(t, "{\n  \"a\": [\n    1,\n    {\n      \"b\": \"x,  {y}\"\n    }\n  ],\n  \"c\": []\n}\n",
		joined(segments(layOut(`{"a":[1,{"b":"x,  {y}"}],"c":[]}`))))
}

func FuzzLayOut(f *testing.F) {
	for _, body := range []string{`{"a":[1,{"b":"c\"d"}], "e": {}}`, `{"cut": "of`, `{]:`, `[}]]`, "{\"a\\\nb\"", strings.Repeat("[", 99), "text"} {
		f.Add(body)
	}
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	f.Fuzz(func(t *testing.T, body string) {
		body = strings.ToValidUTF8(body, "")
		request, _ := markedBodies(&finding.Finding{Resource: &finding.Resource{Field: "a[1].b"}, API: &finding.API{Request: body}})
		if got := joined(request); squeeze(got) != squeeze(body) {
			t.Errorf("%q became %q", body, got)
		}
	})
}

func TestRetriesAreOneRowOfTheTimeline(t *testing.T) {
	moments := load(t, "apply").Findings[0].Timeline
	got := timelineOf(moments)
	same(t, []htmlRow{{moments[0], "+0s", 5, "52s"}, {moments[5], "+1m30s", 1, ""}}, got.Rows)
	var places []string
	for _, dot := range got.Dots {
		places = append(places, dot.X)
	}
	same(t, []string{"0.0%", "2.2%", "7.8%", "22.2%", "57.8%", "100.0%"}, places)
	same(t, nil, timelineOf([]finding.Moment{{Text: "no time"}}).Dots)
}

func TestOnlyTheRulesOwnAddressesAreLinks(t *testing.T) {
	const logged, source = "https://cloud.google.com/from/the/log", "https://wiki.example/runbook?page=2"
	o := htmlOccurrence{Finding: &finding.Finding{Sources: []string{source}, API: &finding.API{Message: "See " + logged + ". Or https://status.cloud.google.com/x"}}}
	for text, want := range map[string][]string{
		"Check https://status.cloud.google.com. Then (https://cloud.google.com/iam/docs#a), too.": {"https://status.cloud.google.com", "https://cloud.google.com/iam/docs#a"},

		"Follow " + source + ".":                          {source},
		"It said " + logged + ", twice.":                  nil,
		"`https://cloud.google.com/in/code`":              nil,
		"https://charts.example/stable":                   nil,
		"http://cloud.google.com/plain":                   nil,
		"https://cloud.google.com.example/a":              nil,
		"https://cloud.google.com@other.example/a":        nil,
		"https://cloud.google.com/go?to=https://a.test/b": nil,
	} {
		var links []string
		var whole strings.Builder
		for _, p := range o.Advice(text) {
			if whole.WriteString(p.Text); p.Link {
				links = append(links, p.Text)
			}
		}
		same(t, want, links)
		same(t, strings.ReplaceAll(text, "`", ""), whole.String())
	}
}

func TestIDsDoNotDependOnOrder(t *testing.T) {
	at := func(ticket, address, title string) *finding.Finding {
		return &finding.Finding{Fingerprint: "f1", Ticket: ticket, Title: title, Resource: &finding.Resource{Address: address}}
	}
	all := []*finding.Finding{at("a", "x.y", ""), at("b", "x.y", ""), at("b", "x.z", "one"), at("b", "x.z", "two")}
	ids := occurrenceIDs(all)
	same(t, len(all), len(slices.Compact(slices.Sorted(maps.Values(ids)))))
	same(t, ids[all[1]], occurrenceIDs(all[1:2])[all[1]])
	slices.Reverse(all)
	if !maps.Equal(ids, occurrenceIDs(all)) {
		t.Error("the ids changed with the order")
	}
	twins := []*finding.Finding{at("a", "", ""), at("a", "", "")}
	if ids = occurrenceIDs(twins); ids[twins[0]] == ids[twins[1]] {
		t.Errorf("two findings have the id %s", ids[twins[0]])
	}
}

func TestANoteKnowsItsTickets(t *testing.T) {
	r := &finding.Report{
		Tickets: []finding.Ticket{{Name: "t1", Inputs: []string{"t1/a.log"}}, {Name: "t10", Inputs: []string{"t10/a.log"}}},
		Notes:   []string{"t1/a.log and 1 more: cut: off", "a patch is on offer: read it"},

		InputNotes: []finding.InputNote{{Inputs: []string{"t1/a.log", "t10/a.log"}, Text: "cut: off"}},
	}
	same(t, []htmlNote{
		{"t1/a.log and 1 more", "cut: off", []htmlInput{{"t1/a.log", "t1"}, {"t10/a.log", "t10"}}},
		{Text: r.Notes[1]},
	}, htmlNotes(r))
}

func TestATicketsMarkdownIsInThePageOnce(t *testing.T) {
	r := load(t, "tickets")
	ids := occurrenceIDs(r.Versions())
	first := htmlTickets(r, ids)[0]
	same(t, ids[first.Findings[0]]+" "+ids[first.Findings[1]], first.Parts)
	same(t, markdownTicket(first.Ticket), strings.Join([]string{first.Markdown, markdownFinding(first.Findings[0]), markdownFinding(first.Findings[1])}, "\n"))
}
