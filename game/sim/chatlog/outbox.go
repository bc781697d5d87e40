package chatlog

import "slices"

const (
	// echoPatience is how long the hub has to pass a message back.
	echoPatience = 6 // seconds
	// refusalPatience is the same once it has refused something. An echo may come later than the refusal of the next message.
	refusalPatience = 0.5 // seconds

	reasonUnanswered = "The hub did not answer."
)

// Outbox has the player's messages from the moment of sending until the hub passes them back.
type Outbox struct {
	awaited []awaited
	// unsent is the last that failed, until the player takes it up again.
	unsent string
}

type awaited struct {
	text, reason string
	deadline     float64
}

// Await notes a message that has just left for the hub.
func (o *Outbox) Await(text string, now float64) {
	o.awaited = append(o.awaited, awaited{text: text, reason: reasonUnanswered, deadline: now + echoPatience})
}

// Echoed notes that the hub has passed a message on, even one that was given up for lost.
func (o *Outbox) Echoed(text string) {
	if index := slices.IndexFunc(o.awaited, func(sent awaited) bool { return sent.text == text }); index >= 0 {
		o.awaited = slices.Delete(o.awaited, index, index+1)
	} else if o.unsent == text {
		o.unsent = ""
	}
}

// Refused notes that the hub has refused something, which is taken to be any message that it does not soon pass back.
func (o *Outbox) Refused(reason string, now float64) {
	for index := range o.awaited {
		sent := &o.awaited[index]
		sent.reason, sent.deadline = reason, min(sent.deadline, now+refusalPatience)
	}
}

// Overdue gives up on the oldest message, if its time has run out.
func (o *Outbox) Overdue(now float64) (text, reason string, overdue bool) {
	if len(o.awaited) == 0 || now < o.awaited[0].deadline {
		return "", "", false
	}

	oldest := o.awaited[0]
	o.awaited = slices.Delete(o.awaited, 0, 1)

	return oldest.text, oldest.reason, true
}

// Keep holds a message that was not sent, in place of any earlier one.
func (o *Outbox) Keep(text string) {
	o.unsent = text
}

// Take gives back the last message that was not sent, or nothing.
func (o *Outbox) Take() (text string) {
	text, o.unsent = o.unsent, ""

	return text
}
