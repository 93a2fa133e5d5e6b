package redact

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

func isAlnum(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9'
}

func isWord(c byte) bool { return isAlnum(c) || c == '_' || c == '-' }

func endsInAny(folded string, suffixes []string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(folded, suffix) })
}

// fold returns a name in lower case and without punctuation, so that
// client_secret, clientSecret and Client-Secret compare equal. It also drops the
// ending of a write-only attribute.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf || !isAlnum(byte(r)) {
			return -1
		}
		return unicode.ToLower(r)
	}, strings.TrimSuffix(name, "_wo"))
}

var (
	secretEndings = []string{
		"password", "passwd", "passphrase", "secret", "secretdata", "token", "credentials",
		"privatekey", "privatekeydata", "privatekeypem", "apikey", "keystring", "rawkey", "encryptedkey", "encryptionkey",
		"secretkey", "accesskey", "clientkey", "clientkeydata", "keyvalue", "assertion", "authorization", "cookie",
		"googsignature", "amzsignature", "plaintext", "connectionstring", "authstring", "dockerconfigjson", "signedjwt",
		"servicekey", "sshkey", "authkey", "sharedkey", "fernetkey", "keyraw", "keyrsa", "mackey", "parameterdata", "authenticateddata",
		"sensitivequerystring",
	}
	// Tokens that grant nothing, and that support or a rule may need.
	harmlessEndings = []string{"pagetoken", "helptoken", "synctoken", "troubleshoottoken", "binaryauthorization"}
	// Maps and lists of variables, such as buildEnvironmentVariables.
	environmentEndings = []string{"envvars", "envvariables", "environmentvariables"}
	// Values that hold a whole script or manifest, with whatever is in it.
	documentEndings = []string{"lastappliedconfiguration", "startupscript", "shutdownscript", "userdata", "sshkeys", "kubeenv"}
)

// nameEndings holds the last three letters of each name in this file. They tell
// nearly every other name from those, ten times as fast as a search of the lists.
var nameEndings = func() map[[3]byte]bool {
	endings := map[[3]byte]bool{}
	for _, name := range slices.Concat(secretEndings, environmentEndings, documentEndings, slices.Collect(maps.Keys(holders)), []string{"pass", "pwd", "auth"}) {
		endings[lastLetters([]byte(name))] = true
	}
	return endings
}()

// lastLetters returns the last three bytes of a name in lower case.
func lastLetters(name []byte) [3]byte {
	n := len(name)
	return [3]byte{name[n-3] | 0x20, name[n-2] | 0x20, name[n-1] | 0x20}
}

// classOfName says whether a field of this name holds a secret.
func classOfName(name string) (class, bool) {
	folded := fold(name)
	switch {
	case len(folded) < 3 || !nameEndings[lastLetters([]byte(folded))]:
		return certain, false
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
	"data": data, "stringdata": data, "binarydata": data,
	"passwords": data, "apikeys": data, "md5authenticationkeys": data, "md5authenticationkey": data, "sensitivelabels": data, "customrequestheaders": data,

	"env": environment, "envs": environment, "extraenv": environment, "extraenvs": environment, "variables": environment,
	"substitutions": environment,

	"httptarget": delivery, "appenginehttptarget": delivery, "httpcheck": delivery,

	"metadata": metadata, "commoninstancemetadata": metadata,

	"valuefrom": reference, "valuesource": reference, "secretkeyref": reference, "secret": reference,
	"secretenvironmentvariables": reference, "secretvolumes": reference,

	"setsensitive": opaque,
}

func holderNamed(name string) holder {
	folded := fold(name)
	h, ok := holders[folded]
	if !ok && endsInAny(folded, environmentEndings) {
		return environment
	}
	return h
}

// classOfPath says whether a plan's attribute or an API's field holds a secret.
// It takes paths such as spec.env[0].value and environment_variables["MODE"].
func classOfPath(path string) (name string, c class, secret bool) {
	return classOfAttribute("", path)
}

// classOfAttribute is [classOfPath] for a resource whose type is known.
func classOfAttribute(resourceType, path string) (name string, c class, secret bool) {
	if resourceType == "" && strings.Contains(path, `metadata["`) { // Kubernetes' is a block, and no map
		resourceType = "google_compute_instance"
	}
	steps := strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune(`.[]"`, r) })
	return classOfSteps(resourceType, slices.DeleteFunc(steps, isNumber))
}

func classOfSteps(resourceType string, steps []string) (name string, c class, secret bool) {
	if len(steps) == 0 {
		return "", 0, false
	}
	f := frame{resourceType: resourceType}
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
