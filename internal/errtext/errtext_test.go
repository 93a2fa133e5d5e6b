package errtext

import "testing"

func TestWordsHoldOnlyWholeNames(t *testing.T) {
	for _, c := range []struct {
		text, part string
		want       bool
	}{
		{"Error 409: already exists: events-t4", "Already exists: 'events-t4'.", true},
		{"Error 409: alre ady exists: events- t4, duplicate", "already exists: events-t4", true},
		{"Error 409: already exists: events-t44", "already exists: events-t4", false},
		{"Error 409: already exists: events-t4-old", "already exists: events-t4", false},
		{"Error 409: already exists: logs.eu", "already exists: logs", false},
		{"Error 409: already exists: ip-12", "already exists: ip-1-2", false},
		{`"my-web" is invalid`, `web" is invalid`, false},
		{`"my-web" is invalid, and "web" is invalid`, `web" is invalid`, true},
		{"anything", "", false},
	} {
		if got := WordsOf(c.text).Holds(WordsOf(c.part)); got != c.want {
			t.Errorf("%q holds %q: %t", c.text, c.part, got)
		}
	}
}

func TestMentions(t *testing.T) {
	const text = `Error creating address "ip": events-t44 and topics/orders clash with logs.eu and events-t44.`
	for name, want := range map[string]int{"ip": 1, "events-t44": 2, "orders": 1, "events-t4": 0, "address": 0, "t44": 0, "logs": 0, "eu": 0, "": 0} {
		if got := Mentions(text, name); got != want {
			t.Errorf("%q is mentioned %d times, want %d", name, got, want)
		}
	}
}
