package dev.arbitro.game.mahjong.waits;

import static dev.arbitro.game.mahjong.waits.WaitsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.query.TypedSituation;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.rules.shanten.TileAcceptance;
import dev.arbitro.game.mahjong.unfinished.WaitsRuling;
import dev.arbitro.game.mahjong.wording.Assumptions;
import dev.arbitro.game.mahjong.wording.Choice;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** A whole hand that is ready: what each wait pays, and whether a ron is allowed. */
record ReadyRuling(WaitsQuery query, TileAcceptance acceptance) implements Ruling {

    @Override
    public Reply reply() {
        List<WaitValue> values = valuesOf(query);
        boolean isFuriten = !query.discardedWaits().isEmpty();
        List<Text> lines = new ArrayList<>();
        new WaitsNotes(query)
                .furiten(values.stream().anyMatch(value -> value.tsumo() > 0))
                .ifPresent(lines::add);
        lines.addAll(ShantenWording.waits(acceptance, tile -> pay(WaitValue.of(query, tile), isFuriten)));
        if (query.hand().isClosed() && values.stream().anyMatch(value -> value.ron() == 0) && !isFuriten) {
            lines.add(WORDS.say("ready.riichi"));
        }
        Reply.Builder reply = Reply.titled(title(values, isFuriten))
                .paragraph(lines)
                .picture(ShantenWording.altText(query.hand()), picture(values, isFuriten))
                .actions(
                        Choice.tiles(WaitValue.BUTTON, acceptance.usefulKinds()).buttons());
        ShantenWording.fifthCopy(query.hand(), Names::of).ifPresent(reply::note);
        Assumptions.say(assumptions(values)).ifPresent(reply::note);
        return new WaitsNotes(query.with(query.said(), query.table().pinned()))
                .end(reply)
                .build();
    }

    private List<WaitValue> valuesOf(WaitsQuery asked) {
        return acceptance.usefulKinds().stream()
                .map(tile -> WaitValue.of(asked, tile))
                .toList();
    }

    private Text title(List<WaitValue> values, boolean isFuriten) {
        Text all = ShantenWording.anyOf(acceptance);
        List<Tile> winning = values.stream()
                .filter(value -> isFuriten ? value.tsumo() > 0 : value.wins())
                .map(WaitValue::tile)
                .toList();
        if (winning.isEmpty()) {
            return WORDS.say("ready.no-yaku", all);
        }
        if (isFuriten) {
            return WORDS.say("ready.furiten", all);
        }
        if (winning.size() < values.size()) {
            return WORDS.say("ready.some", all, Names.anyOf(winning));
        }
        return WORDS.say(values.stream().allMatch(value -> value.ron() == 0) ? "ready.tsumo-only" : "waits.ready", all);
    }

    private static Text pay(WaitValue value, boolean isFuriten) {
        int ron = value.ron();
        int tsumo = value.tsumo();
        if (tsumo == 0) {
            return WORDS.say(ron == 0 || isFuriten ? "value.none" : "value.ron", ron);
        }
        if (isFuriten) {
            return WORDS.say("value.furiten", tsumo);
        }
        return WORDS.say(ron == 0 ? "value.tsumo" : "value.both", ron, tsumo);
    }

    private TilePicture picture(List<WaitValue> values, boolean isFuriten) {
        List<TileGroup> waits = values.stream()
                .map(value -> TileGroup.of(List.of(value.tile())).captioned(caption(value, isFuriten)))
                .toList();
        return new TilePicture(
                isFuriten
                        ? Text.of("Furiten")
                        : ShantenWording.shantenName(Shanten.READY).capitalized(),
                TileGroup.of(query.hand()).stream()
                        .map(group -> group.withDora(query.said().situation().doraKinds(query.players())))
                        .toList(),
                Stream.concat(
                                Stream.of(new TilePicture.Panel(Optional.empty(), waits)),
                                new WaitsNotes(query).panels().stream())
                        .toList());
    }

    private static Text caption(WaitValue value, boolean isFuriten) {
        if (value.ron() > 0 && !isFuriten) {
            return Text.of("Ron " + value.ron());
        }
        return value.tsumo() > 0 ? Text.of("Tsumo " + value.tsumo()) : WORDS.say("picture.no-yaku");
    }

    /** The winds and the rule set are named only where another would change a value. */
    private List<Text> assumptions(List<WaitValue> values) {
        TypedSituation said = query.said();
        TableOptions table = query.table();
        List<Wind> winds = query.players().seats();
        BiPredicate<TypedSituation, TableOptions> matters = (situation, options) ->
                !valuesOf(query.with(situation, options)).equals(values);
        List<Text> assumed = new ArrayList<>();
        if (said.isSeatAssumed()) {
            boolean seatMatters =
                    winds.stream().skip(1).anyMatch(wind -> matters.test(said.inSeat(Optional.of(wind)), table));
            assumed.add(WORDS.say(
                    seatMatters ? "assumed.seat" : "assumed.non-dealer",
                    Names.of(said.situation().seat())));
        }
        if (said.round().isEmpty() && winds.stream().anyMatch(wind -> matters.test(said.withRound(wind), table))) {
            assumed.add(WORDS.say("assumed.round", Names.of(said.situation().round())));
        }
        if (said.dora().equals(Dora.NONE) && values.stream().anyMatch(WaitValue::wins)) {
            assumed.add(WORDS.say("assumed.none", "dora"));
        }
        if (RulePreset.allFor(query.players()).stream().anyMatch(set -> matters.test(said, table.withRuleSet(set)))) {
            table.choice().assumption().ifPresent(assumed::add);
        }
        return assumed;
    }

    @Override
    public void writeFields(Json json) {
        new WaitsRuling(new WaitsNotes(query), acceptance).writeFields(json);
        json.object("values", () -> {
            for (WaitValue value : valuesOf(query)) {
                json.object(
                        value.tile().toString(),
                        () -> json.field("ron", value.ron()).field("tsumo", value.tsumo()));
            }
        });
    }
}
