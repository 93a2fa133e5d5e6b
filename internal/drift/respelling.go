package drift

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // so that zones compare alike on a machine that has no list of them

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/api/resource"
)

// IsRespelling reports whether two texts are ways to write one value.
func IsRespelling(a, b string) bool {
	return slices.ContainsFunc([]func(a, b string) bool{
		isSameText, isSameQuantity, isSameDuration, isSameInstant, isSameRange, isSameName, isSameJSON, isSameTimeZone,
	}, func(isSame func(a, b string) bool) bool { return isSame(a, b) })
}

// isSameText allows for case, white space, the sort of quotes, and a final dot or slash.
func isSameText(a, b string) bool {
	plain := func(s string) string {
		return strings.TrimRight(strings.ReplaceAll(strings.Join(strings.Fields(s), ""), "'", `"`), "./")
	}
	return a == b || plain(a) != "" && strings.EqualFold(plain(a), plain(b))
}

// A number with a huge exponent takes minutes to compare.
var quantity = regexp.MustCompile(`^[\d.]{1,30}(?:[a-zA-Z]{0,2}|[eE]\d{1,2})$`)

// CanonicalQuantity returns a quantity as Kubernetes stores it, or "" for any other text.
func CanonicalQuantity(text string) string {
	if q, ok := parseQuantity(text); ok {
		return q.String()
	}
	return ""
}

func parseQuantity(text string) (resource.Quantity, bool) {
	if !quantity.MatchString(text) {
		return resource.Quantity{}, false
	}
	q, err := resource.ParseQuantity(text)
	return q, err == nil
}

func isSameQuantity(a, b string) bool {
	x, okA := parseQuantity(a)
	y, okB := parseQuantity(b)
	return okA && okB && x.Equal(y)
}

func isSameDuration(a, b string) bool {
	x, errA := time.ParseDuration(a)
	y, errB := time.ParseDuration(b)
	return errA == nil && errB == nil && x == y
}

func isSameInstant(a, b string) bool {
	x, errA := time.Parse(time.RFC3339Nano, a)
	y, errB := time.Parse(time.RFC3339Nano, b)
	return errA == nil && errB == nil && x.Equal(y)
}

// isSameRange knows ranges of addresses and of ports, which may hold just one.
func isSameRange(a, b string) bool {
	network := func(s string) netip.Prefix {
		if address, err := netip.ParseAddr(s); err == nil {
			return netip.PrefixFrom(address, address.BitLen())
		}
		prefix, _ := netip.ParsePrefix(s) // the zero value is not valid
		return prefix.Masked()
	}
	return network(a).IsValid() && network(a) == network(b) || a == b+"-"+b || b == a+"-"+a
}

var (
	linkStart     = regexp.MustCompile(`^(?:https:)?//[\w.-]+\.googleapis\.com/(?:\w+/)??(?:(?:v\d\w*|beta|alpha)/)?(projects|organizations|folders)/`)
	fullName      = regexp.MustCompile(`^(?:projects|organizations|folders|https://[\w.-]+\.googleapis\.com)/`)
	projectNumber = regexp.MustCompile(`^projects/\d+(/|$)`)
	anyProject    = regexp.MustCompile(`^projects/[^/]+(/|$)`)
)

// isSameName knows a resource by its link, its full name and its short one, and a project by its number.
func isSameName(a, b string) bool {
	a, b = linkStart.ReplaceAllString(a, "$1/"), linkStart.ReplaceAllString(b, "$1/")
	if projectNumber.MatchString(a) != projectNumber.MatchString(b) {
		a, b = anyProject.ReplaceAllString(a, "projects/*$1"), anyProject.ReplaceAllString(b, "projects/*$1")
	}
	isShortFor := func(short, long string) bool { return fullName.MatchString(long) && strings.HasSuffix(long, "/"+short) }
	return a == b || isShortFor(a, b) || isShortFor(b, a)
}

func isSameJSON(a, b string) bool {
	const canonical = `@pretty:{"sortKeys":true}|@ugly`
	return isJSON(a) && isJSON(b) && gjson.Get(a, canonical).Raw == gjson.Get(b, canonical).Raw
}

func isJSON(text string) bool { return gjson.Parse(text).Type == gjson.JSON && gjson.Valid(text) }

var zoneName = regexp.MustCompile(`^(?:UTC|GMT|[A-Z]\w+/[A-Z][\w/+-]+)$`)

// isSameTimeZone knows a zone that has been renamed: the two have had the same clocks since 1970.
func isSameTimeZone(a, b string) bool {
	if !zoneName.MatchString(a) || !zoneName.MatchString(b) {
		return false
	}
	x, errA := time.LoadLocation(a)
	y, errB := time.LoadLocation(b)
	if errA != nil || errB != nil {
		return false
	}
	for t := time.Unix(0, 0); t.Year() < 2038; t = t.AddDate(0, 0, 7) {
		if t.In(x).Format("-0700") != t.In(y).Format("-0700") {
			return false
		}
	}
	return true
}
