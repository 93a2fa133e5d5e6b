package logs

import "strings"

// A splitter cuts chunks into lines. A line shares its chunk's memory, so
// whatever goes into an event is cloned.
type splitter struct {
	parser   *parser
	partial  strings.Builder
	count    int
	afterGap bool // the start of the present line is missing
}

func (s *splitter) write(chunk string) {
	if chunk == Gap {
		// The lines on both sides are dropped: half a line could mislead, or hold half a secret.
		s.partial.Reset()
		s.parser.skip()
		s.afterGap = true
		return
	}
	if s.afterGap {
		_, rest, found := strings.Cut(chunk, "\n")
		chunk, s.afterGap = rest, !found
	}
	colourless := strings.IndexByte(chunk, 0x1b) < 0
	for {
		if colourless && s.partial.Len() == 0 {
			chunk = s.parser.dumpLines(chunk, &s.count)
		}
		end := strings.IndexByte(chunk, '\n')
		switch {
		case end < 0:
			s.hold(chunk)
			return
		case s.partial.Len() > 0:
			s.hold(chunk[:end])
			s.release()
		default:
			s.count++
			s.parser.feed(line{number: s.count, text: chunk[:end]})
		}
		chunk = chunk[end+1:]
	}
}

func (s *splitter) hold(text string) {
	if room := s.parser.maxDocument - s.partial.Len(); len(text) > room {
		s.parser.pastLimit(s.count+1, "a line", s.parser.maxDocument)
		text = text[:room]
	}
	s.partial.WriteString(text)
}

func (s *splitter) release() {
	text := s.partial.String()
	s.partial.Reset()
	s.count++
	s.parser.feed(line{number: s.count, text: text})
}

func (s *splitter) close() {
	if s.partial.Len() > 0 {
		s.release()
	}
	s.parser.finish()
	s.parser.closingNotes(s.count)
	s.parser.out.release()
}
