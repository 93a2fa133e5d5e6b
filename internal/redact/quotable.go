package redact

import (
	"regexp"
	"strings"
)

// These patterns match a name in lower case and without punctuation.
var (
	secretLikeName = regexp.MustCompile(`passw|passphrase|pwd|pass$|secret|token|credential|sensitive|private(key|pem)|plaintext|psk|` +
		`.key(s|data|pem|base64|wo)?$|authstring|^auth$|^authorization$|connectionstring|dsn$|dockerconfig|kubeconfig|script$`)
	// A secret's name, or a key that Cloud KMS keeps, is no secret.
	nameOfSecret = regexp.MustCompile(`^secret(id|name)$|(kms|crypto|topology|tag)keys?$`)
)

// IsSecretField reports whether a field of this name may be a secret or hold
// one, as "password", "stringData" and "env" do. It errs towards yes: it is for
// code that can do without quoting the field.
func IsSecretField(name string) bool {
	if _, secret := classOfName(name); secret {
		return true
	}
	switch holderNamed(name) {
	case data, environment, opaque:
		return true
	}
	var buf [40]byte
	folded := fold(&buf, name)
	return secretLikeName.Match(folded) && !nameOfSecret.Match(folded)
}

// IsSecretCall reports whether no field of a call's bodies may be quoted,
// because they carry secrets, keys, tokens, passwords or a file's content.
func IsSecretCall(host, path string) bool {
	return IsTokenRequest(path) || IsFileTransfer(host, path, "") || isRuntimeConfigVariable(path) ||
		containsAny(strings.ToLower(path), "/secrets", "token", "/keys", "/users", "reviews", ":decrypt", ":encrypt")
}
