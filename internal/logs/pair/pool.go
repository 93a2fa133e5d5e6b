// Package pair finds which request a logged response answers, when the log
// does not say.
//
// Each response answers exactly one request that is still open. A Pool keeps
// every request that may be open, narrows them by what the response says, and
// pairs only when one is left. A response that stays ambiguous is remembered,
// since some one of its candidates is closed. A request leaves the pool once
// every way of matching those responses to requests closes it.
package pair

import (
	"bytes"
	"slices"
	"strings"
	"time"

	"github.com/tfgloss/tfgloss/exchange"
)

const (
	// Size is the most requests that a Pool holds. Past it, the oldest goes.
	Size = 256
	// maxBytes bounds the bodies that it holds, in the same way.
	maxBytes = 32 << 20
	// maxOpenTime is how long a request can be open. A request that fails to
	// connect leaves no response in the log, and must not cloud all later ones.
	// The Google provider gives up after two minutes.
	maxOpenTime = 5 * time.Minute
)

// A Request is a logged request.
type Request struct {
	exchange.Request
	// Client names the program that sent it, when the log does.
	Client        string
	Line, EndLine int

	returned bool // it was returned as a pair or a candidate

	// Each response asks these of every open request.
	collection, last string // the last two segments of the path
	polls            bool   // it asks after an operation
}

func (r *Request) index() *Request {
	r.collection, r.last = lastSegments(r.Path)
	r.polls = strings.Contains(r.Path, "/operations/")
	return r
}

func lastSegments(path string) (collection, last string) {
	i := strings.LastIndexByte(path, '/')
	parent := path[:max(i, 0)]
	return parent[strings.LastIndexByte(parent, '/')+1:], path[i+1:]
}

// A Pool holds the requests that may still be open.
type Pool struct {
	// Unanswered is called for each request that leaves the pool without
	// having been returned by Answer.
	Unanswered func(*Request)

	slots   [Size]*Request
	order   []int // the slots in use, oldest first
	open    set
	answers []answer
	bytes   int
}

// An answer is a response, which closed one of a set of requests.
type answer struct {
	among  set
	chosen int // one of those that no other answer has chosen, or -1
}

// Add records a request.
func (p *Pool) Add(r *Request) {
	for len(p.order) == Size || len(p.order) > 0 && p.bytes > maxBytes {
		p.forget(p.order[0])
	}
	slot := slices.Index(p.slots[:], nil)
	p.slots[slot], p.order, p.bytes = r.index(), append(p.order, slot), p.bytes+len(r.Body)
	p.open.add(slot)
}

// Answer returns the distinct requests that the response may answer, oldest
// first. If there is just one, it is the pair.
func (p *Pool) Answer(client string, response *exchange.Response) []exchange.Request {
	for len(p.order) > 0 && expired(p.slots[p.order[0]].Time, response.Time) {
		p.forget(p.order[0])
	}
	if len(p.order) == 0 {
		return nil
	}
	var among set
	for slot := range p.open.all() {
		if c := p.slots[slot].Client; c == client || c == "" || client == "" {
			among.add(slot)
		}
	}
	s := filter{slots: p.slots[:], left: among}
	s.narrow(response)
	among = s.left
	distinct := make([]*Request, 0, 16)
	for _, slot := range p.order {
		if r := p.slots[slot]; among.has(slot) {
			if r.returned = true; !slices.ContainsFunc(distinct, r.same) {
				distinct = append(distinct, r)
			}
		}
	}
	candidates := make([]exchange.Request, len(distinct))
	for i, r := range distinct {
		candidates[i] = r.Request
	}
	if len(candidates) > 0 {
		p.answers = append(p.answers, answer{among: among, chosen: -1})
		var tried set
		if !p.assign(len(p.answers)-1, &tried) { // the log shows more responses than requests
			p.answers = p.answers[:len(p.answers)-1]
		}
		p.dropClosed()
	}
	return candidates
}

// Claim closes the request that a response names by its method and URL, and
// returns it with its headers and body. It returns r itself if there is none.
func (p *Pool) Claim(r exchange.Request) exchange.Request {
	for _, slot := range p.order {
		if open := p.slots[slot]; open.Method == r.Method && open.Host == r.Host && open.Path == r.Path && open.Query == r.Query {
			open.returned = true
			p.forget(slot)
			return open.Request
		}
	}
	return r
}

// Reset empties the pool, as when a run ends.
func (p *Pool) Reset() {
	p.answers = nil
	for len(p.order) > 0 {
		p.drop(p.order[0])
	}
}

func expired(sent, now time.Time) bool {
	return !sent.IsZero() && !now.IsZero() && now.Sub(sent) > maxOpenTime
}

func (r *Request) same(o *Request) bool {
	return r.last == o.last && r.Path == o.Path && bytes.Equal(r.Body, o.Body) && r.Method == o.Method && r.Query == o.Query && r.Host == o.Host
}

// unchosen returns the requests that no answer has chosen.
func (p *Pool) unchosen() set {
	free := p.open
	for _, a := range p.answers {
		if a.chosen >= 0 {
			free.remove(a.chosen)
		}
	}
	return free
}

// assign chooses a request for answer i, and has other answers choose again if
// it must: an augmenting path in the matching of responses to requests.
func (p *Pool) assign(i int, tried *set) bool {
	a := &p.answers[i]
	for slot := range a.among.and(p.unchosen()).all() {
		a.chosen = slot
		return true
	}
	for j := range p.answers {
		if slot := p.answers[j].chosen; j != i && slot >= 0 && a.among.has(slot) && !tried.has(slot) {
			tried.add(slot)
			if p.assign(j, tried) {
				a.chosen = slot
				return true
			}
		}
	}
	return false
}

// dropClosed removes the requests that are closed whatever the answers choose.
func (p *Pool) dropClosed() {
	mayBeOpen := p.unchosen()
	for grew := true; grew; {
		grew = false
		for _, a := range slices.Backward(p.answers) {
			if !mayBeOpen.has(a.chosen) && a.among.and(mayBeOpen) != (set{}) {
				mayBeOpen.add(a.chosen)
				grew = true
			}
		}
	}
	for slot := range p.open.all() {
		if !mayBeOpen.has(slot) {
			p.drop(slot)
		}
	}
}

// forget removes a request that may or may not have been answered. One answer goes
// with it, and any other that might be its own inherits that one's candidates,
// so that no request which is still open can come to look closed.
func (p *Pool) forget(slot int) {
	if i := slices.IndexFunc(p.answers, func(a answer) bool { return a.among.has(slot) }); i >= 0 {
		gone := p.answers[i]
		p.answers = slices.Delete(p.answers, i, i+1)
		for j := range p.answers {
			if a := &p.answers[j]; a.among.has(slot) {
				a.among = a.among.or(gone.among)
				if a.chosen == slot {
					a.chosen = gone.chosen
				}
			}
		}
	}
	p.drop(slot)
}

// drop removes a request, with the answer that has chosen it.
func (p *Pool) drop(slot int) {
	r := p.slots[slot]
	p.slots[slot], p.bytes = nil, p.bytes-len(r.Body)
	p.open.remove(slot)
	p.order = slices.DeleteFunc(p.order, func(s int) bool { return s == slot })
	p.answers = slices.DeleteFunc(p.answers, func(a answer) bool { return a.chosen == slot })
	for i := range p.answers {
		p.answers[i].among.remove(slot)
	}
	if !r.returned && p.Unanswered != nil {
		p.Unanswered(r)
	}
}
