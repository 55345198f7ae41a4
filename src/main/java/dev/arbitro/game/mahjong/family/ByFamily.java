package dev.arbitro.game.mahjong.family;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A riichi command that other families have too. A text goes to the family that it names, or else to the chat's. Every line
 * that the others print names its family, so a button that names none is riichi's.
 *
 * @param followsChat false for {@code /riichi}, whose name says which family is meant
 */
public record ByFamily(Command riichi, Map<Family, Command> others, boolean followsChat) implements Command {

    @Override
    public Usage usage() {
        return riichi.usage();
    }

    /** A name of another family is a word that this one refuses, so only a refused text is searched for one. */
    @Override
    public Outcome rule(Input input, Request request) {
        Family usual = usual(request);
        Outcome outcome = attempt(usual, input, request);
        if (!(outcome instanceof Refusal refusal)) {
            return outcome;
        }
        Optional<Family> named = Family.namedIn(input);
        if (named.isPresent()) {
            return named.get() == usual ? outcome : attempt(named.get(), input, request);
        }
        // Han, fu and dora mean nothing in the chat's family, and one thing in riichi.
        boolean mayBeRiichi = usual != Family.RIICHI && refusal.code() == CommonError.BAD_OPTION;
        return mayBeRiichi && attempt(Family.RIICHI, input, request) instanceof Ruling ruling ? ruling : outcome;
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return riichi.recognizes(input, request)
                && Family.namedIn(input).filter(others::containsKey).isEmpty()
                && (Family.of(request.settings()) == Family.RIICHI || isRiichiOnly(input, request));
    }

    private boolean isRiichiOnly(Input input, Request request) {
        return attempt(Family.of(request.settings()), input, request) instanceof Refusal refusal
                && refusal.code() == CommonError.BAD_OPTION
                && attempt(Family.RIICHI, input, request) instanceof Ruling;
    }

    @Override
    public boolean usesWord(String word) {
        return riichi.usesWord(word);
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return of(Family.namedIn(input).orElse(Family.RIICHI)).amend(input, change);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        Family unnamed = input.isEmpty() ? usual(request) : Family.RIICHI;
        return of(Family.namedIn(input).orElse(unnamed)).correct(input, correction, request);
    }

    @Override
    public Optional<Keypad> keypad() {
        return riichi.keypad();
    }

    @Override
    public Hints hints(Input input, Request request) {
        return of(Family.namedIn(input).orElseGet(() -> usual(request))).hints(input, request);
    }

    private Family usual(Request request) {
        return followsChat ? Family.of(request.settings()) : Family.RIICHI;
    }

    private Command of(Family family) {
        return others.getOrDefault(family, riichi);
    }

    private Outcome attempt(Family family, Input input, Request request) {
        try {
            return of(family).rule(input, request);
        } catch (RefusalException refused) {
            return refused.refusal();
        }
    }
}
