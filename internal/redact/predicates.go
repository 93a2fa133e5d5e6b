package redact

import (
	"regexp"
	"slices"
	"strings"
)

// These patterns match a name in lower case and without punctuation.
var (
	secretLikeName = regexp.MustCompile(`passw|passphrase|pwd|pass$|secret|token|credential|sensitive|private(key|pem)|plaintext|psk|` +
		`.key(s|data|pem|base64)?$|authstring|^auth$|^authorization$|connectionstring|dsn$|dockerconfig|kubeconfig|script$`)
	// A secret's name, or a key that Cloud KMS keeps, is no secret.
	nameOfSecret = regexp.MustCompile(`^secret(id|name)$|(kms|crypto|topology|tag)keys?$`)
	// In a configuration, these hold a variable's value or a whole document.
	valueName = regexp.MustCompile(`^values?$|^default$|^set$|^environment$|^content(base64)?$|^yamlbody$|^payload$`)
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
	return IsSecretBlock(name)
}

// IsSecretPath reports whether a field is secret for where it lies, as
// httpTarget.headers.Accept and config.metadata.role are.
func IsSecretPath(path string) bool {
	_, _, secret := classOfPath(path)
	return secret
}

// IsSecretArgument is [IsSecretField] for a line of configuration, which does
// not show the block that gives "value" or "default" its meaning.
func IsSecretArgument(name string) bool {
	return IsSecretField(name) || valueName.MatchString(fold(name))
}

// IsSecretBlock reports whether all in a block of this name may be secret. In
// an env block only the value is.
func IsSecretBlock(name string) bool {
	name = fold(name)
	return secretLikeName.MatchString(name) && !nameOfSecret.MatchString(name)
}

var embeddedSecret = regexp.MustCompile(`(?i)^<<|\\n|://[^/\s]*:[^/\s]*@|(passw|secret|token|key|data)[\w\\"']*\s*(=|:[\s"\\{])`)

// MayEmbedSecret reports whether a string, as HCL writes it, may have a secret inside
// it: a here-document, several lines, a URL with a password, or a secret's assignment.
func MayEmbedSecret(literal string) bool { return embeddedSecret.MatchString(literal) }

// IsSensitiveAttribute reports whether providers mark an attribute as sensitive,
// as they do the result of a random_password. The type is empty if unknown.
func IsSensitiveAttribute(resourceType string, path []string) bool {
	if isGenerator(resourceType) {
		return len(path) == 0 || slices.Contains([]string{"result", "bcrypt_hash", "base64", "hex"}, path[0])
	}
	return slices.ContainsFunc(path, func(name string) bool {
		c, secret := classOfName(name)
		return secret && c == certain && name != "secret" || holderNamed(name) == data && !strings.Contains(resourceType, "config_map")
	})
}

// isGenerator reports whether resources of this type make up a secret.
func isGenerator(resourceType string) bool {
	return resourceType == "random_password" || resourceType == "random_bytes"
}

// IsSecretCall reports whether no field of a call's bodies may be quoted,
// because they carry secrets, keys, tokens, passwords or a file's content.
func IsSecretCall(host, path string) bool {
	return IsTokenRequest(path) || IsFileTransfer(host, path, "") || isRuntimeConfigVariable(path) ||
		containsAny(strings.ToLower(path), "/secrets", "token", "/keys", "/users", "reviews", ":decrypt", ":encrypt")
}
