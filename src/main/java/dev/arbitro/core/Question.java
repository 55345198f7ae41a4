package dev.arbitro.core;

import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.Optional;

/**
 * One step of a dialogue: the command needs another answer, which goes to {@link Command#resume}.
 *
 * @param reply what a chat shows, the reason for a rejected answer included
 * @param state all that the command remembers. It is stored, so its format must stay readable in later releases.
 * @param prompt what the command line prints before the cursor
 * @param placeholder an example answer for an empty text box
 * @param rejection why the last answer was ignored, if it was
 * @param unanswered the outcome where nobody can be asked, as in {@code batch}
 */
public record Question(
        Reply reply, String state, Text prompt, Text placeholder, Optional<Refusal> rejection, Refusal unanswered)
        implements Outcome {}
