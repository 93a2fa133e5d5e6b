package diagnose

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/incident"
)

// TestLookalikesKeepTheirOwnCalls applies many resources whose names and projects
// repeat, or begin one another, and lets them fail in any order.
func TestLookalikesKeepTheirOwnCalls(t *testing.T) {
	for seed := range uint64(300) {
		a := newApply(rand.New(rand.NewPCG(seed, 0)))
		events := a.run()
		result := diagnose(t, events...)
		problems := a.check(result, a.printsPlan)
		for _, problem := range a.check(diagnose(t, result.Record...), a.printsPlan) {
			problems = append(problems, "from the record: "+problem)
		}
		if !a.hasProxy { // as when a log and its console are replayed: first one, then the other
			only := func(channel event.Channel) []event.Event {
				return slices.DeleteFunc(slices.Clone(events), func(e event.Event) bool { return e.Where().Channel != channel })
			}
			for _, problem := range a.check(diagnose(t, slices.Concat(only(log), only(event.Console))...), a.printsPlan) {
				problems = append(problems, "from the log and the console: "+problem)
			}
		}
		if len(problems) > 0 {
			t.Fatalf("seed %d (plan %t, proxy %t, log %t):\n%s", seed, a.printsPlan, a.hasProxy, a.hasLog, strings.Join(problems, "\n"))
		}
	}
}

// An ending is what becomes of a resource.
type ending int

const (
	refusedVaguely ending = iota // with the same words for all
	refusedByName
	timesOut
	succeeds
	succeedsOnRetry
	endings
)

type lookalike struct {
	address, project, name string
	request                string // as requestTo takes it
	ending                 ending
	steps                  []func() // what is left to happen
}

func (r *lookalike) fails() bool { return r.ending <= timesOut }

// An apply simulates Terraform, and the channels that watch it.
type apply struct {
	random                       *rand.Rand
	printsPlan, hasProxy, hasLog bool
	resources                    []*lookalike
	open                         []string // the requests that await a response
	sent                         map[string]time.Time
	events, errors               []event.Event
}

var lookalikeRequests = [][2]string{
	{"google_compute_address", `POST compute.googleapis.com/compute/v1/projects/%s/regions/us-east1/addresses {"name": %q}`},
	{"google_pubsub_topic", `PUT pubsub.googleapis.com/v1/projects/%s/topics/%s {}`},
	{"google_container_cluster", `POST container.googleapis.com/v1/projects/%s/locations/us-east1/clusters {"cluster": {"name": %q}}`},
	{"google_service_account", `PATCH iam.googleapis.com/v1/projects/%s/serviceAccounts/%s {}`},
	{unrelatedType, `PATCH iam.googleapis.com/v1/projects/%s/roles/%s {}`},
}

// Nothing in this type's name shows which calls are its own.
const unrelatedType = "google_project_iam_custom_role"

func newApply(random *rand.Rand) *apply {
	channels := 1 + random.IntN(3)
	a := &apply{random: random, sent: map[string]time.Time{}, printsPlan: random.IntN(2) == 0, hasProxy: channels&1 != 0, hasLog: channels&2 != 0}
	projects, names := []string{"shop", "shop-1", "shop-11", "shop-1-1"}, []string{"ip", "ip-4", "ip-44", "ip-4-4", "my-ip"}
	types, labelling := 1+random.IntN(len(lookalikeRequests)), random.IntN(3)
	for _, n := range random.Perm(types * len(projects) * len(names))[:2+random.IntN(18)] {
		kind := lookalikeRequests[n/len(names)/len(projects)]
		r := &lookalike{project: projects[n/len(names)%len(projects)], name: names[n%len(names)], ending: ending(random.IntN(int(endings)))}
		r.request, r.address = fmt.Sprintf(kind[1], r.project, r.name), fmt.Sprintf("%s.this[%d]", kind[0], n)
		if labelling == 1 {
			r.address = fmt.Sprintf("module.env[%q].%s.this[%q]", r.project, kind[0], r.name)
		} else if labelling == 2 && a.printsPlan { // the keys mislead, and the plan must prevail
			r.address = fmt.Sprintf("module.env[%d].%s.this[%q]", n, kind[0], names[(n+1)%len(names)])
		}
		a.script(r)
		a.resources = append(a.resources, r)
	}
	return a
}

// script sets a resource's steps.
func (a *apply) script(r *lookalike) {
	message := "refused by a troll"
	if r.ending == refusedByName {
		message += ": projects/" + r.project + "/things/" + r.name
	}
	call := func(status int) {
		r.steps = append(r.steps, func() { a.send(r.request) }, func() { a.respond(r.request, status, message) })
	}
	text := "Error creating Thing: googleapi: Error 400: " + message
	r.steps = []func(){func() { a.progress(begin(r.address)) }}
	switch r.ending {
	case timesOut:
		call(503)
		call(503)
		text = timeout
	case succeedsOnRetry:
		call(503)
		fallthrough
	case succeeds:
		call(200)
		r.steps = append(r.steps, func() { a.events = append(a.events, created(r.address, "")) })
		return
	default:
		call(400)
	}
	r.steps = append(r.steps, func() {
		if a.errors = append(a.errors, final(r.address, text)); a.hasLog {
			a.events = append(a.events, words(log, event.Final, r.address, text),
				&event.Progress{Origin: event.Origin{Channel: log}, Address: r.address, Action: event.Create, Done: true, Failed: true})
		}
	})
}

func (a *apply) progress(p *event.Progress) {
	if a.events = append(a.events, p); a.hasLog {
		logged := *p
		logged.Channel = log
		a.events = append(a.events, &logged)
	}
}

func (a *apply) send(request string) {
	a.open = append(a.open, request)
	a.sent[request] = start.Add(time.Duration(len(a.events)) * time.Second) // as diagnose stamps the events
}

func (a *apply) respond(request string, status int, message string) {
	response := func(channel event.Channel, request string) *event.Call {
		c := refusal(channel, request, status, message)
		if status == 200 {
			c = answer(channel, request, status, "{}")
		}
		c.Request.Time = a.sent[request]
		return c
	}
	if a.hasProxy {
		a.events = append(a.events, response(proxy, request))
	}
	if a.hasLog && (len(a.open) == 1 || a.random.IntN(4) == 0) {
		a.events = append(a.events, response(log, request))
	} else if a.hasLog {
		unpaired := among(response(log, ""), a.open...)
		for i, candidate := range a.open {
			unpaired.Candidates[i].Time = a.sent[candidate]
		}
		a.events = append(a.events, unpaired)
	}
	a.open = slices.DeleteFunc(a.open, func(other string) bool { return other == request })
}

// run takes the resources' steps in a random order, some at a time.
func (a *apply) run() []event.Event {
	for _, r := range a.resources {
		if a.printsPlan {
			a.events = append(a.events, planned(r.address, "name", r.name, "project", r.project))
		}
	}
	parallelism, left := 1+a.random.IntN(10), slices.Clone(a.resources)
	for len(left) > 0 {
		i := a.random.IntN(min(parallelism, len(left)))
		left[i].steps[0]()
		if left[i].steps = left[i].steps[1:]; len(left[i].steps) == 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	a.random.Shuffle(len(a.errors), func(i, j int) { a.errors[i], a.errors[j] = a.errors[j], a.errors[i] })
	return append(a.events, a.errors...)
}

// check returns what a result says wrongly. With complete, it must also give each refused resource its names and its call.
func (a *apply) check(result *Result, complete bool) (problems []string) {
	blamed := map[string]int{}
	for _, f := range result.Findings {
		if f.Resource == nil {
			continue
		}
		for i, resource := range append([]finding.Resource{*f.Resource}, f.Also...) {
			r := a.resources[slices.IndexFunc(a.resources, func(r *lookalike) bool { return r.address == resource.Address })]
			if f.Severity == finding.Error {
				blamed[r.address]++
			}
			isWhole := complete && r.ending <= refusedByName
			if project, name, _ := strings.Cut(f.Title, " "); f.Rule == "test-refused" &&
				(project != r.project && (isWhole || project != "?") || name != r.name && (isWhole || name != "?")) {
				problems = append(problems, fmt.Sprintf("%s is %s in %s, but is told of %q", r.address, r.name, r.project, f.Title))
			}
			if i == 0 && f.API != nil && !r.made(f.API, isWhole && !strings.Contains(r.address, unrelatedType)) {
				problems = append(problems, fmt.Sprintf("%s sent %s, but is shown %+v", r.address, r.request, *f.API))
			}
			if len(f.Also) == 0 && f.Rule == "test-refused" && !strings.Contains(f.Title, "?") && !r.isAloneIn(f.Timeline) {
				problems = append(problems, fmt.Sprintf("%s has another's calls in %+v", r.address, f.Timeline))
			}
		}
	}
	for _, r := range a.resources {
		if n := blamed[r.address]; r.fails() && n != 1 || !r.fails() && n != 0 {
			problems = append(problems, fmt.Sprintf("%s, with ending %d, is in %d errors", r.address, r.ending, n))
		}
	}
	return problems
}

// made reports whether all that a finding shows of a call is true of the resource's.
func (r *lookalike) made(api *finding.API, mustShowIt bool) bool {
	own := requestTo(r.request)
	agrees := func(shown, want string) bool { return shown == want || shown == "" && !mustShowIt }
	_, named, _ := strings.Cut(api.Message, ": ")
	return agrees(api.Path, own.Path) && agrees(api.Request, string(own.Body)) && (named == "" || named == "projects/"+r.project+"/things/"+r.name)
}

func (r *lookalike) isAloneIn(timeline []finding.Moment) bool {
	own := requestTo(r.request)
	return !slices.ContainsFunc(timeline, func(m finding.Moment) bool {
		target, _, isCall := strings.Cut(m.Text, " → ")
		return isCall && target != incident.Target(&own)
	})
}
