package redact

import (
	"maps"
	"slices"
	"strings"
)

// fold writes the end of name to buf in lower case and without punctuation, so
// that client_secret, clientSecret and Client-Secret compare equal.
func fold(buf *[40]byte, name string) []byte {
	n := len(buf)
	for i := len(name) - 1; i >= 0 && n > 0; i-- {
		if c := name[i]; isAlnum(c) {
			n--
			buf[n] = c | 0x20 // digits have this bit already
		}
	}
	return buf[n:]
}

func isAlnum(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9'
}

func isWord(c byte) bool { return isAlnum(c) || c == '_' || c == '-' }

func endsInAny(folded []byte, suffixes []string) bool {
	for _, s := range suffixes {
		if n := len(folded) - len(s); n >= 0 && folded[len(folded)-1] == s[len(s)-1] && string(folded[n:]) == s {
			return true
		}
	}
	return false
}

var (
	secretEndings = []string{
		"password", "passwd", "passphrase", "passwordwo", "secret", "secretdata", "secretdatawo", "token", "credentials",
		"privatekey", "privatekeydata", "privatekeypem", "apikey", "keystring", "rawkey", "encryptedkey", "encryptionkey",
		"secretkey", "accesskey", "clientkey", "clientkeydata", "keyvalue", "assertion", "authorization", "cookie",
		"googsignature", "amzsignature", "plaintext", "connectionstring", "authstring", "dockerconfigjson", "signedjwt",
		"servicekey", "sshkey", "authkey", "sharedkey", "fernetkey",
	}
	// Tokens that grant nothing, and that support or a rule may need.
	harmlessEndings = []string{"pagetoken", "helptoken", "synctoken", "troubleshoottoken", "binaryauthorization"}
	// Maps and lists of variables, such as buildEnvironmentVariables.
	environmentEndings = []string{"envvars", "envvariables", "environmentvariables"}
	// Values that hold a whole script or manifest, with whatever is in it.
	documentEndings = []string{"lastappliedconfiguration", "startupscript", "shutdownscript", "userdata", "sshkeys", "kubeenv"}
)

// notable has an entry for the last three letters of each name in this file,
// which is enough to pass over nearly every other name at once.
var notable = func() (table [1 << 15]bool) {
	for _, name := range slices.Concat(secretEndings, environmentEndings, documentEndings, slices.Collect(maps.Keys(holders)), []string{"pass", "pwd", "auth"}) {
		table[lastLetters(name)] = true
	}
	return table
}()

func lastLetters[T string | []byte](name T) (index int) {
	for i, n := len(name)-1, 0; i >= 0 && n < 3; i-- {
		if c := name[i]; c != '_' && c != '-' && c != '.' {
			index = index<<5 | int(c&31) // the same for both cases
			n++
		}
	}
	return index
}

// classOfName says whether a field of this name holds a secret.
func classOfName(name string) (class, bool) {
	if !notable[lastLetters(name)] {
		return 0, false
	}
	var buf [40]byte
	folded := fold(&buf, name)
	switch {
	case endsInAny(folded, secretEndings):
		return certain, !endsInAny(folded, harmlessEndings)
	case endsInAny(folded, documentEndings):
		return inPlace, true
	}
	last := name[strings.LastIndexAny(name, "_-.")+1:]
	return certain, last == "pass" && last != name || last == "PASS" && last != name ||
		strings.EqualFold(last, "pwd") && name != "PWD" || name == "auth"
}

// A holder is a kind of field whose members are secret whatever their names.
type holder int

const (
	ordinary    holder = iota
	data               // a Secret's or ConfigMap's data, or a payload
	environment        // a map of variables, or a list of names and values
	metadata           // Compute Engine's, whose items are scripts and keys
	reference          // it names a secret that is kept elsewhere
	delivery           // a request that Google will send for the user
	opaque             // Terraform's state, or Helm's values
)

var holders = map[string]holder{
	"data": data, "stringdata": data, "binarydata": data, "datawo": data, "binarydatawo": data,
	"passwords": data, "apikeys": data, "md5authenticationkeys": data, "sensitivelabels": data, "customrequestheaders": data,

	"env": environment, "envs": environment, "extraenv": environment, "extraenvs": environment, "variables": environment,
	"substitutions": environment,

	"httptarget": delivery, "appenginehttptarget": delivery, "httpcheck": delivery,

	"metadata": metadata, "commoninstancemetadata": metadata,

	"valuefrom": reference, "valuesource": reference, "secretkeyref": reference, "secret": reference,
	"secretenvironmentvariables": reference, "secretvolumes": reference,

	"setsensitive": opaque,
}

func holderNamed(name string) holder {
	if !notable[lastLetters(name)] {
		return ordinary
	}
	var buf [40]byte
	folded := fold(&buf, name)
	h, ok := holders[string(folded)]
	if !ok && endsInAny(folded, environmentEndings) {
		return environment
	}
	return h
}

// classOfPath says whether a plan's attribute or an API's field holds a secret.
// It takes paths such as spec.env[0].value and environment_variables["MODE"].
func classOfPath(path string) (name string, c class, secret bool) {
	steps := strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune(`.[]"`, r) })
	return classOfSteps(slices.DeleteFunc(steps, isNumber))
}

func classOfSteps(steps []string) (name string, c class, secret bool) {
	if len(steps) == 0 {
		return "", 0, false
	}
	var f frame
	for _, step := range steps[:len(steps)-1] {
		f = f.child(step)
	}
	name = steps[len(steps)-1]
	c, secret = f.classOf(name)
	return name, c, secret
}

// isRuntimeConfigVariable reports whether name is that of a Runtime Config
// variable, whose value the provider treats as sensitive.
func isRuntimeConfigVariable(name string) bool {
	return strings.Contains(name, "/configs/") && strings.Contains(name, "/variables/")
}
