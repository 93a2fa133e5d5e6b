package redact

import (
	"regexp"
	"strings"
)

// A shape is a secret that can be told by its looks or by the words before it.
type shape struct {
	keyword string
	// from matches from the keyword on. Its group is the secret.
	from  *regexp.Regexp
	class class
}

const quotedValue = `\\*["']((?:[^"'\\]|\\+[^"'\\])+)`

var shapes = []shape{
	{"ya29.", regexp.MustCompile(`^(ya29\.[\w.-]*[\w-]{4})`), certain},               // an access token
	{"1//", regexp.MustCompile(`^(1//0[\w-]{20,})`), certain},                        // a refresh token
	{"AIza", regexp.MustCompile(`^(AIza[\w-]{30,})`), certain},                       // an API key
	{"GOCSPX-", regexp.MustCompile(`^(GOCSPX-[\w-]{10,})`), certain},                 // an OAuth client's secret
	{"eyJ", regexp.MustCompile(`^(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)`), certain},       // a JWT
	{"LS0tLS1CRUdJTi", regexp.MustCompile(`^([A-Za-z0-9+/]{40,}={0,2})`), inPlace},   // PEM in base64
	{"ewogICJ0eXBlIjog", regexp.MustCompile(`^([A-Za-z0-9+/]{40,}={0,2})`), inPlace}, // a key file in base64
	{"ghp_", regexp.MustCompile(`^(ghp_\w{30,})`), certain},
	{"ghs_", regexp.MustCompile(`^(ghs_\w{30,})`), certain},
	{"github_pat_", regexp.MustCompile(`^(github_pat_\w{30,})`), certain},
	{"glpat-", regexp.MustCompile(`^(glpat-[\w-]{20,})`), certain},
	{"xox", regexp.MustCompile(`^(xox[abpr]-[\w-]{20,})`), certain}, // Slack's
	{"hooks.slack.com/", regexp.MustCompile(`^hooks\.slack\.com/services/([\w/]+)`), certain},
	{"earer ", regexp.MustCompile(`^earer +([\w.~+/-]*[\d_.-][\w.~+/-]{7,}=*|[\w.~+/-]{20,}=*)`), certain},
	{"://", urlPassword, certain},
	{"://", urlToken, certain},
	{"[]uint8{", byteSlice, inPlace},
	{"[]byte{", byteSlice, inPlace},
	{"[123 34 ", decimalBytes, inPlace}, // JSON, printed as bytes
	{"[91 123 ", decimalBytes, inPlace},
	// Terraform logs these parts of its state whole.
	{"dynamic block: ", regexp.MustCompile(`^dynamic block: (map\[string\]interface \{\}\{".*)`), inPlace},
	// Errors that quote the value that they refuse.
	{"decoding failed for ", regexp.MustCompile(`^decoding failed for ` + quotedValue), certain},
	{"Secret.Data: ", decoderContext, inPlace},
	{"Secret.StringData: ", decoderContext, inPlace},
	{"].value: Invalid value: ", regexp.MustCompile(`^\]\.value: Invalid value: ` + quotedValue), variable},
	{"].value': ", regexp.MustCompile(`^\]\.value': ` + quotedValue), variable},
}

var (
	urlPassword = regexp.MustCompile(`^://[^\s/:@"']*:([^\s/"']+)@`)
	urlToken    = regexp.MustCompile(`^://([\w-]{12,})@`)
	// Older API servers quote the JSON around a fault.
	decoderContext = regexp.MustCompile(`^[^|]{0,200} byte of \.\.\.\|(.{0,100}?bigger context \.\.\.\|.{0,300}?)\|\.\.\.`)
	byteSlice      = regexp.MustCompile(`^\[\]\w+\{((?:0x[0-9a-f]+,?\s*)+)`)
	decimalBytes   = regexp.MustCompile(`^\[([\d ]+)`)
	hexDump        = regexp.MustCompile(`(?:^|\s)[0-9a-f]{8}  ((?:[0-9a-f]{2} +)+\|.*\|)$`)
)

// shapeStarts has an entry for the first two bytes of each keyword.
var shapeStarts = func() (table [1 << 16]bool) {
	for _, sh := range shapes {
		table[uint16(sh.keyword[0])<<8|uint16(sh.keyword[1])] = true
	}
	return table
}()

func findShapes(line string, found func(span)) {
	for i := 0; i+1 < len(line); i++ {
		if shapeStarts[uint16(line[i])<<8|uint16(line[i+1])] {
			i += shapeAt(line, i, found)
		}
	}
	if strings.HasSuffix(line, "|") {
		if at := hexDump.FindStringSubmatchIndex(line); at != nil {
			found(span{start: at[2], end: at[3]})
		}
	}
}

// shapeAt returns how many bytes after i need no further look.
func shapeAt(line string, i int, found func(span)) int {
	rest := line[i:]
	skip := 0
	for _, sh := range shapes {
		if !strings.HasPrefix(rest, sh.keyword) {
			continue
		}
		if sh.keyword == "://" && !strings.Contains(rest[:min(len(rest), maxUserInfo)], "@") {
			return 0 // nearly every URL
		}
		if at := sh.from.FindStringSubmatchIndex(rest); at != nil {
			found(span{start: i + at[2], end: i + at[3], class: sh.class})
			return at[1] - 1
		}
		// Skipping the word keeps a long one from being read many times.
		n := len(sh.keyword)
		for sh.keyword == "eyJ" && n < len(rest) && isWord(rest[n]) {
			n++
		}
		skip = n - 1
	}
	return skip
}

// maxUserInfo leaves room for a token as a URL's password.
const maxUserInfo = 4096
