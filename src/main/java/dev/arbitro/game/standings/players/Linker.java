package dev.arbitro.game.standings.players;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;
import static dev.arbitro.game.standings.wording.StandingsWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Fix;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.game.standings.admin.Changes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Works out the links that make names and accounts one player, or two again. */
record Linker(Changes changes, WhoIsWho players, Request request) {

    /** Every entry reads them all, and anyone may add one. */
    private static final int MAX_LINKS = 5000;

    /** Anyone may give a player a name that is still free. With one that is taken, it is a merge. */
    Ruling alias(Word alias, Word name) {
        Participant from = typed(alias);
        if (from.isAccount() || players.called(alias.text()).isPresent()) {
            return join(players.called(alias.text()).isPresent() ? identity(alias) : from, name, "alias.done");
        }
        Participant into = target(name, from);
        if (into.id().equals(from.id())) {
            throw same(from, into);
        }
        return link(from, into, "alias.done", false);
    }

    Ruling merge(Word wrong, Word right) {
        return join(identity(wrong), right, "merge.done");
    }

    /** The old name stays as an alias. */
    Ruling rename(Word old, Word name) {
        Participant from = players.of(identity(old));
        if (players.called(name.text()).filter(other -> !other.equals(from)).isPresent()) {
            return join(from, name, "merge.done");
        }
        Participant into = typed(name);
        return link(from, into, "rename.done", true);
    }

    private Ruling join(Participant from, Word name, String key) {
        Participant typed = typed(name);
        Participant into = typed.id().equals(from.id()) ? typed : target(name, from);
        if (players.areOne(from, into)
                && (!from.id().equals(into.id()) || from.equals(into) || players.isAlias(from.id()))) {
            throw same(from, typed);
        }
        return link(from, into, key, true);
    }

    Ruling unmerge(Word name) {
        Participant alias = identity(name);
        if (!players.isAlias(alias.id())) {
            throw refusal(ScoreError.BAD_PLAYER, name.position(), "unmerge.none", alias.shown())
                    .withExample("/players")
                    .toException();
        }
        BitSet games = gamesOf(players.storedIdsOf(alias));
        return changes.store(
                Reply.titled(WORDS.say(
                                "unmerge.done", alias.shown(), players.of(alias).shown()))
                        .note(WORDS.say("unmerge.note", players.of(alias).shown()))
                        .build(),
                effect(List.of(WhoIsWho.Link.fixing(alias))),
                changes.restriction(games::get));
    }

    /** The sender's account becomes this name's only one. */
    Ruling claim(Word name) {
        Request.Caller caller = changes.caller();
        Participant account =
                Participant.of("<@" + caller.user() + ">", caller.envelope().senderName());
        if (!account.isAccount() || account.name().isEmpty()) {
            throw refusal(CommonError.NOT_ALLOWED, 0, "me.no-account")
                    .withExample("/players alias Annina Anna")
                    .toException();
        }
        Optional<Participant> known = players.called(name.text());
        Participant into = known.filter(player -> !player.isAccount()).orElseGet(() -> typed(name));
        if (into.isAccount()) {
            throw refusal(ScoreError.BAD_PLAYER, name.position(), "merge.unusable", into.shown())
                    .toException();
        }
        List<Participant> holders = known.map(players::identitiesOf).orElse(List.of()).stream()
                .filter(other -> other.isAccount() && !other.id().equals(account.id()))
                .toList();
        List<WhoIsWho.Link> links = new ArrayList<>(linking(account, into));
        holders.forEach(other -> links.add(WhoIsWho.Link.fixing(other)));
        Reply reply = Reply.titled(WORDS.say("me.done", into.shown())).build();
        requireNoOpponents(account, into, links);
        return changes.store(
                reply,
                effect(links),
                holders.isEmpty() ? Optional.empty() : Optional.of(WORDS.say("me.taken", into.shown())));
    }

    private static List<WhoIsWho.Link> linking(Participant from, Participant into) {
        return from.id().equals(into.id())
                ? List.of(WhoIsWho.Link.fixing(into))
                : List.of(WhoIsWho.Link.fixing(into), new WhoIsWho.Link(from, into.id()));
    }

    private Ruling link(Participant from, Participant into, String key, boolean isForAdmins) {
        List<WhoIsWho.Link> links = linking(from, into);
        BitSet moved = requireNoOpponents(from, into, links);
        return changes.store(
                Reply.titled(WORDS.say(key, from.shown(), into.shown())).build(),
                effect(links),
                isForAdmins ? changes.restriction(moved::get) : Optional.empty());
    }

    /** Two who sat in one game are not one person. Returns the games that change hands. */
    private BitSet requireNoOpponents(Participant from, Participant into, List<WhoIsWho.Link> links) {
        List<String> had = players.storedIdsOf(into);
        Map<Boolean, List<String>> ids =
                players.with(links).storedIdsOf(into).stream().collect(Collectors.partitioningBy(had::contains));
        BitSet moved = gamesOf(ids.getOrDefault(false, List.of()));
        BitSet shared = gamesOf(ids.getOrDefault(true, List.of()));
        shared.and(moved);
        if (!shared.isEmpty()) {
            throw refusal(
                            CommonError.CONTRADICTION,
                            0,
                            "merge.opponents",
                            from.shown(),
                            into.shown(),
                            shared.nextSetBit(0))
                    .withExample("/players")
                    .toException();
        }
        return moved;
    }

    private Effect.LinkPlayers effect(List<WhoIsWho.Link> links) {
        if (players.linkCount() >= MAX_LINKS && players.with(links).linkCount() > players.linkCount()) {
            throw refusal(ScoreError.LIMIT_REACHED, 0, "players.limit", MAX_LINKS)
                    .toException();
        }
        return new Effect.LinkPlayers(changes.head().revision(), changes.message(), links);
    }

    private BitSet gamesOf(List<String> storedIds) {
        BitSet games = new BitSet();
        storedIds.forEach(id -> changes.caller().log().gamesOf(id).forEach(games::set));
        return games;
    }

    /** The very name or account that was typed, and not the player whom it stands for. */
    Participant identity(Word name) {
        Participant player = players.called(name.text())
                .orElseThrow(() -> refusal(
                                ScoreError.BAD_PLAYER,
                                name.position(),
                                "players.unknown",
                                PlayerText.typed(request.displayName(name.text())))
                        .withRepairs(() -> new NameFinder(request, players.all())
                                .namesNear(name.text())
                                .map(near -> Fix.replacing(name, near))
                                .toList())
                        .withExample("/players")
                        .toException());
        return players.identitiesOf(player).stream()
                .filter(one -> one.id().equals(Participant.idOf(name.text())))
                .findAny()
                .orElse(player);
    }

    /** It may be a new name, but not one that looks like a slip for another player's. */
    private Participant target(Word name, Participant from) {
        List<Participant> others = players.all().stream()
                .filter(other -> !players.areOne(other, from))
                .toList();
        boolean isSlip =
                new NameFinder(request, others).namesNear(name.text()).findAny().isPresent();
        return isSlip || players.called(name.text()).isPresent() ? players.of(identity(name)) : typed(name);
    }

    private Participant typed(Word name) {
        Participant player = Participant.of(name.text(), request.displayName(name.text()));
        if (!player.isAccount()) {
            ChatPlayers.requireUsable(name.text(), name);
        }
        return player;
    }

    private static RefusalException same(Participant one, Participant other) {
        return refusal(CommonError.CONTRADICTION, 0, "merge.same", one.shown(), other.shown())
                .withExample("/players")
                .toException();
    }
}
