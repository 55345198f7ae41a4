package dev.arbitro.core.keypad;

import static dev.arbitro.core.keypad.KeypadWords.USAGE;
import static dev.arbitro.core.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A keypad as its message shows it. Its command line lists the taps, and so is all of its state.
 *
 * @param refusal why the taps so far got no ruling, if the player asked for one
 */
public record KeypadPage(String command, List<String> taps, Keypad keypad, Optional<Refusal> refusal, Request request)
        implements Ruling {

    /** The page after these taps, which must all be usable. */
    public static KeypadPage after(String command, Keypad empty, List<String> taps, Request request) {
        return new KeypadPage(command, taps, replay(empty, taps).orElseThrow(), Optional.empty(), request);
    }

    /** Adds to a reply the button that turns it into the command's keypad. */
    public static Reply.Builder offer(String command, Reply.Builder reply) {
        return reply.commandLine(USAGE.line(command)).actions(List.of(Keys.key(WORDS.say("key.open"), Keys.OPEN)));
    }

    static Optional<Keypad> replay(Keypad empty, List<String> taps) {
        Optional<Keypad> keypad = Optional.of(empty);
        for (String tap : taps) {
            keypad = keypad.flatMap(before -> before.after(tap));
        }
        return keypad;
    }

    @Override
    public Reply reply() {
        Reply page = keypad.page(request);
        Reply.Builder reply = page.toBuilder();
        refusal.ifPresent(why -> reply.title(why.reason()).note(WORDS.say("pick.refused")));
        List<Action> controls = new ArrayList<>(
                List.of(Keys.key(WORDS.say("key.undo"), Keys.UNDO), Keys.key(WORDS.say("key.cancel"), Keys.CANCEL)));
        if (keypad.progress() == Keypad.Progress.MAY_FINISH) {
            controls.add(Keys.key(WORDS.say("key.done"), Keys.DONE));
        }
        return reply.actions(controls).commandLine(lineOf(command, taps)).build();
    }

    @Override
    public void writeFields(Json json) {
        json.field("command", command).field("text", keypad.text());
    }

    static String lineOf(String command, List<String> taps) {
        return USAGE.line(textOf(command, taps));
    }

    static String textOf(String command, List<String> taps) {
        return (command + " " + String.join(" ", taps)).strip();
    }
}
