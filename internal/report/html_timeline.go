package report

import (
	"fmt"
	"slices"
	"time"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// An htmlTimeline shows a failure's history as dots on a time axis, and as rows
// in which a run of equal retries is one.
type htmlTimeline struct {
	Dots          []htmlDot // none unless some time passed
	Start, Length string
	Rows          []htmlRow
}

type htmlDot struct {
	X, Label string
	Failed   bool
}

type htmlRow struct {
	finding.Moment
	Offset  string // from the first moment
	Repeats int
	Over    string // from the first repeat to the last
}

func timelineOf(moments []finding.Moment) htmlTimeline {
	var times []time.Time
	for _, m := range moments {
		if !m.Time.IsZero() {
			times = append(times, m.Time)
		}
	}
	var t htmlTimeline
	var start time.Time
	var length time.Duration
	if len(times) > 0 {
		start = slices.MinFunc(times, time.Time.Compare)
		length = slices.MaxFunc(times, time.Time.Compare).Sub(start)
		t.Start, t.Length = readableTime(start), roundedDuration(length)
	}
	for _, m := range moments {
		offset := ""
		if !m.Time.IsZero() && length > 0 {
			offset = "+" + roundedDuration(m.Time.Sub(start))
			x := 100 * float64(m.Time.Sub(start)) / float64(length)
			t.Dots = append(t.Dots, htmlDot{fmt.Sprintf("%.1f%%", x), offset + " " + m.Text, m.Failed})
		}
		if n := len(t.Rows); n == 0 || t.Rows[n-1].Text != m.Text || t.Rows[n-1].Status != m.Status || t.Rows[n-1].Failed != m.Failed {
			t.Rows = append(t.Rows, htmlRow{Moment: m, Offset: offset})
		}
		row := &t.Rows[len(t.Rows)-1]
		if row.Repeats++; !row.Time.IsZero() && m.Time.After(row.Time) {
			row.Over = roundedDuration(m.Time.Sub(row.Time))
		}
	}
	return t
}

// roundedDuration rounds a duration to what a reader cares about.
func roundedDuration(d time.Duration) string {
	switch {
	case d < time.Second:
		return d.Round(time.Millisecond).String()
	case d > 48*time.Hour:
		return plural(int(d.Hours()/24), "day")
	case d < 10*time.Second:
		return d.Round(100 * time.Millisecond).String()
	}
	return d.Round(time.Second).String()
}
