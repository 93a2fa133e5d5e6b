package inspect

import (
	"slices"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

type waitKey struct {
	address    string
	action     event.Action
	host, path string
}

// A wait is one that has lasted, and what has been told of it.
type wait struct {
	incident.Awaited
	target  target
	cluster *cluster  // nil until it is chosen
	retry   time.Time // when to try choosing again
	wasRead bool
	// isDeletion says that it waits for its objects to go.
	isDeletion bool
	// version is the resourceVersion at which a search last found it.
	version string
	// rivals are the other releases that have been awaited in its namespace.
	rivals []string
	told   map[event.Ref]*told
}

// told is the last that was passed on about an object.
type told struct {
	sighting
	// wasClear says that the latest reading had no obstacle, and was held back.
	wasClear bool
}

func (t *told) cleared() *event.Status {
	s := *t.Status
	s.Time, s.Obstacles, s.Progress = time.Now(), nil, ""
	return &s
}

// news returns the statuses to pass on. A status without obstacles withdraws the hint, so it must be sure.
func (w *wait) news(r reading) (news []*event.Status) {
	if w.told == nil && w.target.release == "" && w.Resource.Address == "" && len(r.sightings) > 0 {
		w.isDeletion = r.sightings[0].isDeleting // a poll does not say what it waits for
	}
	before := w.told
	w.told = map[event.Ref]*told{}
	for _, now := range r.sightings {
		last := before[now.Object]
		delete(before, now.Object)
		hadObstacles := last != nil && len(last.Obstacles) > 0
		isRewritten := hadObstacles && w.target.release != "" && now.Generation != last.Generation && now.written.After(last.written)
		if isRewritten && last.isEarlier { // those were the obstacles of the revision that is being replaced
			news, last, hadObstacles = append(news, last.cleared()), nil, false
		}
		switch {
		case isRewritten && hadObstacles:
			// Helm writes twice only to roll back, and how that goes is not why it failed.
			if !last.Gone {
				last.Gone = true
				news = append(news, last.cleared())
			}
			w.told[now.Object] = last
		case now.isDeleting && !w.isDeletion:
			if last != nil {
				before[now.Object] = last // as good as gone
			}
		case r.isPartial && !now.Ready && (len(now.Obstacles) == 0 || last != nil && len(now.Obstacles) < len(last.Obstacles)):
			if last != nil {
				w.told[now.Object] = last
			}
		case hadObstacles && last.hasPods && !now.hasPods && !now.Ready && now.Object.Kind == jobs.kind:
			// A Job that gives up deletes its pods, which said more than it does.
			w.told[now.Object] = last
		case hadObstacles && len(now.Obstacles) == 0 && !now.Ready && !now.Gone && !last.wasClear && now.Generation == last.Generation:
			// Its pods may have gone since it was read, just before it goes too.
			last.wasClear, w.told[now.Object] = true, last
		default:
			kept := *now.Status // the receiver owns the other
			kept.Obstacles = slices.Clone(kept.Obstacles)
			news, now.Status = append(news, now.Status), &kept
			w.told[kept.Object] = &told{sighting: now}
		}
	}
	for ref, last := range before {
		if r.isPartial {
			w.told[ref] = last
			continue
		}
		gone := last.cleared()
		gone.Ready, gone.Gone = w.isDeletion, !w.isDeletion
		news = append(news, gone)
	}
	return news
}
