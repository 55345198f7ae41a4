package dev.arbitro.core.chat;

import dev.arbitro.core.Question;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import java.util.Optional;

/**
 * What to show a player.
 *
 * @param command the command that it comes from, or empty for a notice that belongs to none
 * @param isPrivate whether the player asked that nobody else see it
 * @param prompt present if an answer is now expected
 * @param confirmsChange whether something that the chat shares has just been stored
 */
public record Response(
        Kind kind,
        String command,
        RenderedReply rendered,
        Language language,
        boolean isPrivate,
        Optional<Prompt> prompt,
        boolean confirmsChange) {

    /** Text and buttons, for all to see. It expects no answer. */
    static Response of(Kind kind, String command, Reply reply, Language language) {
        return new Response(
                kind, command, RenderedReply.withoutPicture(reply, language), language, false, Optional.empty(), false);
    }

    public enum Kind {
        RULING,
        REFUSAL,
        /** A step of a dialogue, or its end without a ruling. */
        DIALOGUE,
        /** An answer that no dialogue waits for. If it may not be meant for the bot, the platform sends nothing. */
        UNASKED,
        /** A refusal that holds only if the sender is no admin. The platform finds out, and submits the action again. */
        ROLE_NEEDED
    }

    /** How to ask: {@code label} stands before a cursor, and {@code placeholder} in an empty text box. */
    public record Prompt(String label, String placeholder) {

        static Prompt of(Question question, Language language) {

            return new Prompt(
                    question.prompt().plain(language), question.placeholder().plain(language));
        }
    }

    Response as(Kind other) {
        return new Response(other, command, rendered, language, isPrivate, prompt, confirmsChange);
    }

    Response withPrompt(Prompt asking) {
        return new Response(kind, command, rendered, language, isPrivate, Optional.of(asking), confirmsChange);
    }

    /** A change is everybody's business, so its confirmation is never private. */
    Response confirming() {
        return new Response(kind, command, rendered, language, false, prompt, true);
    }

    public Response showing(RenderedReply other) {
        return new Response(kind, command, other, language, isPrivate, prompt, confirmsChange);
    }

    public Response withoutImage() {
        return showing(rendered.withoutImage());
    }

    /** One sentence from the core bundle. */
    static Response notice(Kind kind, Language language, String key, Object... arguments) {
        return of(kind, "", Reply.titled(Bundle.CORE.say(key, arguments)).build(), language);
    }

    /** Made without the store or a queue, since either may be what is overloaded. */
    public static Response busy(Language language) {
        return notice(Kind.REFUSAL, language, "queue.busy");
    }

    public static Response rateLimited(Language language, long seconds) {
        return notice(Kind.REFUSAL, language, "queue.rate-limited", seconds);
    }

    public static Response notYours(Language language) {
        return notice(Kind.REFUSAL, language, "dialogue.not-yours");
    }

    public static Response fileUnsent(Language language) {
        return notice(Kind.REFUSAL, language, "file.unsent");
    }

    public static Response staleButton(Language language) {
        return notice(Kind.REFUSAL, language, "button.stale");
    }

    public static Response failure(Language language, Throwable bug) {
        return of(Kind.REFUSAL, "", Refusal.ofBug(bug).reply(), language);
    }
}
