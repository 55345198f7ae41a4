package dev.arbitro.game.mahjong.table.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A piece of an entry, as a correction gives it: {@code off Dario}, {@code Tom's riichi}, {@code 2600}.
 *
 * @param players those whom no word gives a role
 * @param rest every other word, which can only be a value
 */
public record Fragment(List<Integer> players, List<Integer> discarders, Set<Meaning> cues, String rest) {
    private static final List<Meaning> CUES =
            List.of(Cue.RON, Cue.TSUMO, Cue.WINS, Cue.DRAW, Cue.TENPAI, Cue.NOTEN, RiichiWord.RIICHI);

    public static Fragment of(Terms terms, List<Participant> seated, Map<Meaning, Integer> pronouns) {
        Sentence sentence = new Sentence(terms, seated, pronouns);
        List<Integer> players = new ArrayList<>();
        List<Integer> discarders = new ArrayList<>();
        Set<Meaning> cues = new HashSet<>();
        StringBuilder rest = new StringBuilder();
        int restEnd = -1;
        for (int at = 0; at < sentence.size(); at++) {
            int here = at;
            Optional<Meaning> cue =
                    CUES.stream().filter(one -> sentence.is(here, one)).findFirst();
            if (sentence.isPlayer(at) && sentence.player(at).seat() != Named.STRANGER) {
                boolean dealtIn = sentence.is(at - 1, Cue.FROM)
                        || (sentence.is(at - 1, Cue.PAYS) && discarders.isEmpty())
                        || sentence.isAny(at + 1, Cue.DEALS_INTO, Cue.PAYS);
                (dealtIn ? discarders : players).add(sentence.player(at).seat());
            } else if (cue.isPresent()) {
                cues.add(cue.get());
            } else if (!sentence.isIdle(at) && !sentence.isAny(at, Cue.FROM, Cue.DEALS_INTO, Cue.PAYS)) {
                Word word = sentence.at(at).word();
                rest.append(word.position() == restEnd ? "" : " ").append(word.text());
                restEnd = word.end();
                sentence.at(at).as(RiichiWord.class).ifPresent(cues::add);
            }
        }
        return new Fragment(players, discarders, cues, rest.toString().strip());
    }

    public boolean has(Meaning cue) {
        return cues.contains(cue);
    }

    public List<Integer> everyone() {
        return Stream.concat(players.stream(), discarders.stream()).toList();
    }
}
