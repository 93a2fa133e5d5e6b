package decoders

import "strings"

const quotedString = `"((?:[^"\\]|\\.)*)"`

var oauthForms = []form{
	// golang.org/x/oauth2 and cloud.google.com/go/auth
	{"cannot fetch token:", pattern(`(?:oauth2|auth): cannot fetch token: ([45]\d\d)[\w\s]*?Response:`), readStatusAndBody},
	{`auth: "|oauth2: "`, pattern(`(?:oauth2|auth): "(\w+)"(?: ` + quotedString + `)?(?: ` + quotedString + `)?`), func(m match) *Failure {
		return oauthFailure(m.groups[1], unescape(m.groups[2]), m.groups[3])
	}},
	// gcloud, and Python's google-auth
	{"current auth tokens:", pattern(`current auth tokens: (?:\(['"])?(?:Error code )?([a-z]+(?:_[a-z]+)+):`), readPythonOAuth},
	{"RefreshError", pattern(`RefreshError: \(['"]([a-z]+(?:_[a-z]+)+):`), readPythonOAuth},
}

var pythonTupleEnd = pattern(`['"], (?:['"]?\{|u?'\{)|\sPlease run:`)

func readPythonOAuth(m match) *Failure {
	return oauthFailure(m.groups[1], strings.TrimSpace(before(pythonTupleEnd(), paragraph(m.rest))), "")
}
