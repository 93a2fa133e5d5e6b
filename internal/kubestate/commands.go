package kubestate

import "strings"

// A node quotes a container's command, a probe's, or a variable, when it cannot use them. Each may hold a password.
var (
	commandWithArguments = pattern(`(?s)exec: \\*"([^\s"\\=]*)(?:[\s=]|\\+[^"\\]).*`)
	execFault            = pattern(`executable file not found in \$PATH|no such file or directory|permission denied|is a directory`)
	slowCommand          = pattern(`(?s)command (?:\\*".*timed out|timed out: ).*`)
	variable             = pattern(`(?s)(invalid environment variable).*`)
	probeQuery           = pattern(`(Get "?https?://[^\s"?]*)\?[^\s"]*`)
)

// withoutCommands keeps only a command's first word, and no variable or probe's query.
func withoutCommands(message string) string {
	if at := commandWithArguments().FindStringSubmatchIndex(message); at != nil {
		fault := execFault().FindString(message[at[3]:])
		message = strings.TrimSuffix(message[:at[0]]+`exec: "`+message[at[2]:at[3]]+` ...": `+fault, ": ")
	}
	if strings.Contains(message, " probe ") {
		message = probeQuery().ReplaceAllString(slowCommand().ReplaceAllString(message, "command timed out"), "$1")
	}
	return variable().ReplaceAllString(message, "$1")
}
