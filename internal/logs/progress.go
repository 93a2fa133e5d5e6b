package logs

import (
	"regexp"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/event"
)

var progressVerbs = []struct {
	words  string
	action event.Action
}{
	{"Creating...", event.Create}, {"Still creating...", event.Create}, {"Creation ", event.Create},
	{"Modifying...", event.Update}, {"Still modifying...", event.Update}, {"Modifications ", event.Update},
	{"Destroying...", event.Delete}, {"Still destroying...", event.Delete}, {"Destruction ", event.Delete},
	{"Reading...", event.Read}, {"Still reading...", event.Read}, {"Read ", event.Read},
	{"Refreshing state...", event.Read}, {"Refresh ", event.Read},
}

var (
	progressTail = regexp.MustCompile(`^(?:(complete|errored)(?: after \S+)?)?\s*(?:[\[(].*[\])])?$`)
	progressID   = regexp.MustCompile(`(?:\[id=|\(ID: )(.*?)(?:, \w+ elapsed)?[\])]$`)
)

// parseProgress reads a line such as "google_x.y: Still creating... [10s elapsed]".
func parseProgress(text string) (progress event.Progress, ok bool) {
	for at := 0; at < maxAddress; {
		i := strings.Index(text[at:], ": ")
		if i < 0 {
			break
		}
		addr, _, _ := strings.Cut(text[:at+i], " (deposed")
		at += i + len(": ")
		for _, verb := range progressVerbs {
			tail, found := strings.CutPrefix(text[at:], verb.words)
			if !found {
				continue
			}
			m := progressTail.FindStringSubmatch(tail)
			if m == nil || address.TypeOf(addr) == "" {
				return progress, false
			}
			progress = event.Progress{Address: strings.Clone(addr), Action: verb.action, Done: m[1] != "", Failed: m[1] == "errored"}
			if id := progressID.FindStringSubmatch(tail); id != nil {
				progress.ID = strings.Clone(id[1])
			}
			return progress, true
		}
	}
	return progress, false
}

const maxAddress = 1000

// hiddenProvisioner reads the only sign that a provisioner's command is sensitive.
func (p *parser) hiddenProvisioner(l line, text string) {
	prefix, found := strings.CutSuffix(text, "): (output suppressed due to sensitive value in config)")
	if !found {
		return
	}
	addr := strings.Clone(prefix[:max(strings.LastIndex(prefix, " ("), 0)])
	command := event.Leaf{Path: []string{"provisioner", "command"}, Unknown: true, Secrecy: event.Marked}
	p.emit(&event.Values{Origin: p.origin(event.Console, spanOf(l)), Address: addr, ResourceType: address.TypeOf(addr), Partial: true, Leaves: []event.Leaf{command}})
}

func (p *parser) progress(l line, text string) bool {
	p.hiddenProvisioner(l, text)
	progress, ok := parseProgress(text)
	if ok {
		p.endText()
		progress.Origin = p.origin(event.Console, spanOf(l))
		p.emit(new(progress))
	}
	return ok
}
