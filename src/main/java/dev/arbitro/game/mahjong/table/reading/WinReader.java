package dev.arbitro.game.mahjong.table.reading;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.scorekeeping.Roster;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.reading.scan.RiichiScanner;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads {@code Anna VALUE and Carla VALUE from Bruno}: it finds the names, and hands each value to the {@link HandScorer}. */
final class WinReader {
    private final EntryText text;
    private final Table table;
    private final Roster roster;
    private final HandScorer scorer;
    private final Language language;

    /** A winner, and the words of their hand. */
    private record Claim(Roster.Named winner, List<Word> value) {}

    WinReader(EntryText text, Table table, HandScorer scorer, Language language) {
        this.text = text;
        this.table = table;
        this.roster = new Roster(table.setup().players());
        this.scorer = scorer;
        this.language = language;
    }

    /** Dora is a name as well, but as a name it is typed with a capital. */
    static boolean isMahjongWord(Word word) {
        return word.text().equals(word.lower())
                && !RiichiScanner.with().scan(Input.of(word.text())).stream()
                        .allMatch(term -> term.isUnknown() || term.is(Common.DIGITS) || term.is(Common.MENTION));
    }

    ReadPlay read(boolean isTsumo, Set<Integer> declared) {
        List<NameList> liable = NameList.takeAll("liable", text, roster);
        Optional<NameList> from = takeDiscarder(isTsumo);
        List<Claim> claims = claims();
        check(claims, from, isTsumo);
        List<HandScorer.Scored> hands = new ArrayList<>();
        for (Claim claim : claims) {
            hands.add(score(claim, isTsumo, declared));
        }
        for (NameList list : liable) {
            int index = (int) claims.stream()
                    .skip(1)
                    .filter(claim ->
                            claim.winner().word().position() < list.word().position())
                    .count();
            hands.set(index, withLiability(hands.get(index), list));
        }
        return ReadPlay.ofWins(hands, from.map(list -> list.players().get(0).seat()), declared);
    }

    /** The name after {@code from}; or else, in a ron, a name that ends the text. */
    private Optional<NameList> takeDiscarder(boolean isTsumo) {
        List<Word> words = text.rest();
        Optional<NameList> found = Optional.empty();
        for (int index = 0; index + 1 < words.size() && found.isEmpty(); index++) {
            Word word = words.get(index);
            if (ReadingWords.isOneOf("word.from", word) && (!isTsumo || roster.isNamedAt(words, index + 1))) {
                Roster.Named player = roster.require(words, index + 1);
                found = Optional.of(new NameList(word.through(player.word()), List.of(player)));
            }
        }
        if (found.isEmpty() && !isTsumo && words.size() > 2) {
            found = roster.at(words, words.size() - 1)
                    .filter(player -> !isMahjongWord(player.word()))
                    .map(player -> new NameList(player.word(), List.of(player)));
        }
        found.ifPresent(list -> text.take(list.word()));
        return found;
    }

    private List<Claim> claims() {
        List<Word> words = text.rest();
        if (words.isEmpty()) {
            throw ReadingWords.refusal(ScoreError.BAD_PLAYER, text.end(), "player.missing")
                    .toException();
        }
        if (!roster.isNamedAt(words, 0) && Character.isDigit(words.get(0).text().charAt(0))) {
            Word first = words.get(0);
            throw ReadingWords.refusal(ScoreError.BAD_PLAYER, first, "win.no-winner")
                    .withRepairs(() -> roster.choices(name ->
                            Fix.replacing(first, name + " " + first.text()).line()))
                    .toException();
        }
        List<Claim> claims = new ArrayList<>();
        int index = 0;
        while (index < words.size()) {
            Roster.Named winner = roster.require(words, index);
            int start = index + winner.wordCount();
            index = start;
            while (index < words.size() && !beginsClaim(words, index)) {
                index++;
            }
            boolean endsInAnd =
                    index > start && index < words.size() && ReadingWords.isOneOf("word.and", words.get(index - 1));
            claims.add(new Claim(winner, words.subList(start, endsInAnd ? index - 1 : index)));
        }
        return claims;
    }

    /** A word after {@code and} that is neither a player nor mahjong is taken for a misspelt winner. */
    private boolean beginsClaim(List<Word> words, int index) {
        Word word = words.get(index);
        boolean followsAnd = ReadingWords.isOneOf("word.and", words.get(index - 1));
        boolean isPlainName = word.text().matches("\\p{Lu}\\p{Ll}{2,}")
                && RiichiScanner.with().scan(Input.of(word.text())).stream()
                        .allMatch(term -> term.isUnknown() || term.is(Common.DIGITS) || term.is(Common.MENTION));
        if (!roster.isNamedAt(words, index)) {
            return followsAnd && isPlainName;
        }
        boolean mayBeMahjong = word.length() == 1
                || !RiichiScanner.with().scan(Input.of(word.text())).stream()
                        .allMatch(term -> term.isUnknown() || term.is(Common.DIGITS) || term.is(Common.MENTION));
        return !mayBeMahjong || (followsAnd && (word.length() == 1 || !isMahjongWord(word)));
    }

    private void check(List<Claim> claims, Optional<NameList> from, boolean isTsumo) {
        Set<Integer> winners = new HashSet<>();
        for (Claim claim : claims) {
            Roster.Named winner = claim.winner();
            if (!winners.add(winner.seat())) {
                throw refusal(ScoreError.BAD_PLAYER, winner, "win.twice");
            }
            if (isTsumo && winners.size() > 1) {
                throw ReadingWords.refusal(CommonError.CONTRADICTION, winner.word(), "win.one-tsumo")
                        .toException();
            }
        }
        if (isTsumo && from.isPresent()) {
            Word word = from.get().word();
            String asRon =
                    "ron" + text.input().text().substring(text.input().text().indexOf(' '));
            throw ReadingWords.refusal(CommonError.CONTRADICTION, word, "win.tsumo-from")
                    .withRepairs(() -> List.of(
                            Fix.choice(Text.of("Ron"), asRon),
                            Fix.choice(Text.of("Tsumo"), Fix.dropping(word).line())))
                    .toException();
        }
        if (!isTsumo && from.isEmpty()) {
            throw ReadingWords.refusal(ScoreError.BAD_PLAYER, text.end(), "win.no-discarder")
                    .withRepairs(() -> discarderRepairs(claims))
                    .toException();
        }
        if (from.isPresent() && winners.contains(from.get().players().get(0).seat())) {
            throw refusal(CommonError.CONTRADICTION, from.get().players().get(0), "win.own-discard");
        }
    }

    /** In {@code ron Carla Bruno 3 30} the second name is likely the discarder. */
    private List<Fix> discarderRepairs(List<Claim> claims) {
        if (claims.size() == 2 && claims.get(0).value().isEmpty()) {
            Word second = claims.get(1).winner().word();
            return List.of(Fix.replacing(second, "from " + second.text()));
        }
        return roster.choices(name -> text.input().text() + " from " + name);
    }

    /** Refuses a player in this role, and offers the others. */
    private RefusalException refusal(ErrorCode code, Roster.Named player, String key) {
        return ReadingWords.refusal(code, player.word(), key, table.setup().name(player.seat()))
                .withRepairs(() -> roster.choices(
                        name -> Fix.replacing(player.word(), name).line()))
                .toException();
    }

    private HandScorer.Scored score(Claim claim, boolean isTsumo, Set<Integer> declared) {
        Roster.Named winner = claim.winner();
        if (claim.value().isEmpty()) {
            throw ReadingWords.refusal(
                            CommonError.BAD_OPTION,
                            winner.word(),
                            "win.no-value",
                            table.setup().name(winner.seat()))
                    .toException();
        }
        List<Word> stretches = EntryText.stretches(claim.value());
        String hand = stretches.stream().map(Word::text).collect(Collectors.joining(" "));
        try {
            return scorer.score(hand, table, winner.seat(), isTsumo, declared, language);
        } catch (RefusalException refused) {
            Refusal inner = refused.refusal();
            Refusal outer = Refusal.of(inner.code(), stretches.get(0).position(), inner.reason());
            for (Text advice : inner.advice()) {
                outer = outer.withAdvice(advice);
            }
            throw outer.withRepairs(() -> inner.repairs().get().stream()
                            .filter(fix -> !fix.line().startsWith("/"))
                            .map(fix -> inPlace(fix, stretches))
                            .toList())
                    .toException();
        }
    }

    /** A repair of the hand alone, as a repair of the whole line. */
    private Fix inPlace(Fix fix, List<Word> stretches) {
        Map<Word, String> replacements = new HashMap<>();
        stretches.forEach(stretch -> replacements.put(stretch, ""));
        replacements.put(stretches.get(0), HandScorer.withoutSituation(fix.line()));
        return new Fix(text.input().replacing(replacements), fix.label());
    }

    /** Where the tiles are not known, one yakuman is taken to be the one that was fed. */
    private HandScorer.Scored withLiability(HandScorer.Scored hand, NameList liable) {
        Roster.Named player = liable.players().get(0);
        if (liable.players().size() > 1 || hand.win().liability().isPresent()) {
            throw ReadingWords.refusal(CommonError.CONTRADICTION, liable.word(), "player.one")
                    .toException();
        }
        if (player.seat() == hand.win().seat()) {
            throw refusal(CommonError.CONTRADICTION, player, "liable.winner");
        }
        List<Award> awards = hand.appraisal().awards();
        int fed = awards.isEmpty()
                ? Math.min(1, hand.win().value().yakuman())
                : awards.stream()
                        .filter(award -> table.rules().hasLiabilityFor(award.hanSource()))
                        .mapToInt(Award::worth)
                        .max()
                        .orElse(0);
        if (fed == 0) {
            List<Text> yakuman = Stream.of(Yakuman.values())
                    .filter(table.rules()::hasLiabilityFor)
                    .map(Names::of)
                    .toList();
            throw ReadingWords.refusal(CommonError.CONTRADICTION, liable.word(), "liable.none", Text.or(yakuman))
                    .withRepair(() -> Fix.dropping(liable.word()))
                    .toException();
        }
        WonHand win = hand.win()
                .withLiable(player.seat(), Value.ofYakuman(fed, table.setup().scoring()));
        return new HandScorer.Scored(win, hand.appraisal(), hand.ruling());
    }
}
