package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.PlayerText;

/** Makes a player of a typed name or mention. */
public final class TypedName {
    private TypedName() {}

    /** As it was typed. */
    public static Participant player(Word name, Request request) {
        Participant typed = Participant.of(name.text(), request.displayName(name.text()));
        boolean isUsable = name.length() <= Participant.MAX_NAME_LENGTH
                && PlayerText.isSafe(name.text())
                && !name.text().matches("[\\d\\p{Punct}]+");
        if (!typed.isAccount() && !isUsable) {
            throw unusable(name).toException();
        }
        return typed;
    }

    /** With the spelling that the chat's standings have for the name. */
    public static Participant regular(Word name, Request request) {
        Participant typed = player(name, request);
        return typed.isAccount()
                ? typed
                : new Participant(
                        typed.id(),
                        request.requireCaller().log().nameOf(typed.id()).orElse(typed.name()));
    }

    public static Refusal unusable(Word name) {
        return Refusal.of(
                ScoreError.BAD_PLAYER,
                name.position(),
                WORDS.say("player.unusable", name.quoted(), Participant.MAX_NAME_LENGTH));
    }

    /** Refuses the second naming of a player. */
    public static Refusal twice(Word name, Participant player) {
        return Refusal.of(ScoreError.BAD_PLAYER, name.position(), WORDS.say("player.twice", player.shown()))
                .withRepair(() -> Fix.replacing(name, player.name() + "2"));
    }
}
