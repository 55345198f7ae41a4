package dev.arbitro.game.mahjong.parsing;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Conflict;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The claims that a text has made so far, each with its word, so that a contradiction can quote them. */
public final class ClaimCollector {
    private final Map<Claim, Word> words = new EnumMap<>(Claim.class);
    private Claims claims = Claims.NONE;

    public void add(Claim claim, Word word) {
        words.putIfAbsent(claim, word);
        claims = claims.with(claim);
        Optional<Conflict> conflict = Conflict.among(claims);
        if (conflict.isPresent()) {
            List<Claim> parties = conflict.get().partiesIn(claims).stream()
                    .sorted(Comparator.comparingInt(party -> wordFor(party).position()))
                    .toList();
            Text quoted = Text.and(
                    parties.stream().map(party -> wordFor(party).quoted()).toList());
            Text why = TermRefusals.WORDS.say("conflict." + Ids.of(conflict.get()));
            throw Refusal.of(
                            CommonError.CONTRADICTION, word.position(), TermRefusals.WORDS.say("conflict", quoted, why))
                    .withRepairs(
                            () -> parties.stream().flatMap(this::withdrawals).toList())
                    .toException();
        }
    }

    public void addSeat(Term.WindOf seat, Players players) {
        if (!players.hasSeat(seat.wind())) {
            throw TermRefusals.of(CommonError.CONTRADICTION, seat.word(), "players.seat")
                    .withRepair(() -> Fix.dropping(seat.word()))
                    .toException();
        }
        add(seat.wind() == Wind.EAST ? Claim.DEALER : Claim.NON_DEALER, seat.word());
    }

    public Claims claims() {
        return claims;
    }

    /** The first word that made a claim, which must have been made. */
    public Word wordFor(Claim claim) {
        return requireNonNull(words.get(claim));
    }

    /** The choice that takes a claim back. A meld keeps its tiles, which are then concealed. */
    private Stream<Fix> withdrawals(Claim claim) {
        Word word = wordFor(claim);
        if (claim != Claim.CALLED_MELD && claim != Claim.CONCEALED_KAN) {
            return Stream.of(Fix.choice(
                    TermRefusals.WORDS.say("button.without", word.quoted()),
                    Fix.dropping(word).line()));
        }
        return TermGrammar.withTiles(Input.of(word.text()), Language.EN).get(0).terms().stream()
                .flatMap(term -> term instanceof Term.Call call && call.meld().isOpen()
                        ? Stream.of(call.meld())
                        : Stream.empty())
                .map(meld -> Fix.choice(
                        TermRefusals.WORDS.say("button.concealed", Notation.of(meld.tiles())),
                        Fix.replacing(word, (meld.isKan() ? "ankan:" : "") + Notation.of(meld.tiles()))
                                .line()));
    }
}
