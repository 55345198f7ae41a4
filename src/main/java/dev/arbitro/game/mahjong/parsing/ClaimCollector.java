package dev.arbitro.game.mahjong.parsing;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Conflict;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The claims that a text has made so far, each with its word, so that a contradiction can quote them. */
public final class ClaimCollector {
    private final Map<Claim, Word> words = new EnumMap<>(Claim.class);
    private Claims claims = Claims.NONE;

    public void add(Claim claim, Word word) {
        words.putIfAbsent(claim, word);
        claims = claims.with(claim);
        Optional<Conflict> conflict = Conflict.among(claims);
        if (conflict.isPresent()) {
            List<Text> parties = conflict.get().partiesIn(claims).stream()
                    .map(this::wordFor)
                    .sorted(Comparator.comparingInt(Word::position))
                    .map(Word::quoted)
                    .toList();
            Text why = TermRefusals.WORDS.say("conflict." + Ids.of(conflict.get()));
            throw TermRefusals.at(word.position(), CommonError.CONTRADICTION, "conflict", Text.and(parties), why);
        }
    }

    public void addSeat(Term seat) {
        add(seat.wind() == Wind.EAST ? Claim.DEALER : Claim.NON_DEALER, seat.word());
    }

    public Claims claims() {
        return claims;
    }

    /** The first word that made a claim, which must have been made. */
    public Word wordFor(Claim claim) {
        return requireNonNull(words.get(claim));
    }
}
