package dev.arbitro.game.mahjong.reading.check;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.group.Piece;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Conflict;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The claims that a text makes, each with its first word, so that a contradiction can quote them. */
final class ClaimCollector {
    private final Map<Claim, Word> words = new EnumMap<>(Claim.class);
    private final Map<Claim, Piece.Melded> melds = new EnumMap<>(Claim.class);
    private Claims claims = Claims.NONE;

    void add(Claim claim, Word word) {
        words.merge(claim, word, (one, other) -> one.position() <= other.position() ? one : other);
        claims = claims.with(claim);
    }

    void add(Piece.Melded melded) {
        Claim claim = melded.meld().isOpen() ? Claim.CALLED_MELD : Claim.CONCEALED_KAN;
        melds.putIfAbsent(claim, melded);
        add(claim, melded.word());
    }

    Claims claims() {
        return claims;
    }

    /** The first word that made a claim, which must have been made. */
    Word wordFor(Claim claim) {
        return requireNonNull(words.get(claim));
    }

    /** Refuses the first claim that cannot go with those before it. */
    Optional<Refusal> conflict() {
        Claims soFar = Claims.NONE;
        for (Claim claim : Conflict.among(claims).isPresent() ? inOrder(words.keySet()) : List.<Claim>of()) {
            soFar = soFar.with(claim);
            Optional<Conflict> conflict = Conflict.among(soFar);
            if (conflict.isPresent()) {
                List<Claim> parties = inOrder(conflict.get().partiesIn(soFar));
                Text why = TextFaults.WORDS.say("conflict." + Ids.of(conflict.get()));
                return Optional.of(TextFaults.conflict(
                                parties.stream().map(this::wordFor).toList(), why)
                        .withRepairs(() -> parties.stream()
                                .flatMap(party -> withdrawal(party).stream())
                                .toList()));
            }
        }
        return Optional.empty();
    }

    /** The choice that a meld was not called. */
    static Fix concealing(Piece.Melded melded) {
        String tiles = Notation.of(melded.tiles());
        return Fix.choice(
                TextFaults.WORDS.say("button.concealed", tiles),
                Fix.replacing(melded.word(), (melded.meld().isKan() ? "ankan:" : "") + tiles)
                        .line());
    }

    private List<Fix> withdrawal(Claim claim) {
        Piece.Melded melded = melds.get(claim);
        return melded == null ? TextFaults.without(wordFor(claim)) : List.of(concealing(melded));
    }

    private List<Claim> inOrder(Collection<Claim> made) {
        return made.stream()
                .sorted(Comparator.comparingInt(claim -> wordFor(claim).position()))
                .toList();
    }
}
