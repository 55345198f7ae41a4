package dev.arbitro.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** As much of Discord's API as Arbitro uses, and players who type at it. */
public final class LoopbackDiscord extends Loopback {

    public static final String TOKEN = "loopback.discord.token";

    static final String SELF = "{'id':'42','username':'Arbitro','discriminator':'0','avatar':null,'bot':true}";

    /** Who acts, and where: a server that lacks the bot, or a direct message if {@code server} is 0. */
    public record Seat(long user, long server, boolean admin, String locale) {

        public static Seat of(long user, long server) {
            return new Seat(user, server, false, "en-GB");
        }
    }

    private final LoopbackGateway gateway = new LoopbackGateway();
    private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();
    private final AtomicLong ids = new AtomicLong((System.currentTimeMillis() - 1_420_070_400_000L) << 22);
    private volatile String budget = "'remaining':1000,'reset_after':86400000";

    private volatile long appPermissions = -1;
    private volatile boolean hasEntryPoint;
    private volatile String interactionsEndpoint;

    /** Each version of a message keeps one id, so that it can be pressed again while it is out of date. */
    private final IdentityHashMap<JsonNode, Long> messageIds = new IdentityHashMap<>();

    public LoopbackDiscord() {
        gateway.start();
        start();
    }

    public LoopbackGateway gateway() {
        return gateway;
    }

    public String api() {
        return url() + "/api/v10/";
    }

    public Map<String, String> environment() {
        return Map.of("ARBITRO_DISCORD_TOKEN", TOKEN, "ARBITRO_DISCORD_API_URL", api());
    }

    public void leaveSessions(int remaining, Duration untilReset) {
        budget = "'remaining':" + remaining + ",'reset_after':" + untilReset.toMillis();
    }

    /** Gives the bot only these permissions. */
    public void grant(long permissions) {
        appPermissions = permissions;
    }

    /** Switches Activities on, after which a list of commands must keep the Entry Point command. */
    public void addEntryPoint() {
        hasEntryPoint = true;
    }

    public void setInteractionsEndpoint(String url) {
        interactionsEndpoint = url;
    }

    /** Types a slash command, and returns the first response. */
    public Call say(Seat seat, String line) {
        return firstResponse(send(seat, commandData(line)));
    }

    /** Returns the interaction's token. */
    public String send(Seat seat, ObjectNode command) {
        return interact(seat, 2, command, null);
    }

    public static ObjectNode commandData(String line) {
        String[] parts = line.substring(1).split(" ", 2);
        ObjectNode data = json("{'id':'1','type':1}").put("name", parts[0]);
        ObjectNode holder = data;
        if (parts.length > 1
                && Player.REFEREE
                        .find(parts[0])
                        .filter(command -> !command.usage().subcommands().isEmpty())
                        .isPresent()) {
            parts = parts[1].split(" ", 2);
            holder = data.putArray("options").addObject().put("type", 1).put("name", parts[0]);
            holder.putArray("options");
        }
        if (parts.length > 1) {
            holder.putArray("options")
                    .add(json("{'name':'text','type':3,'focused':true}").put("value", parts[1]));
        }
        return data;
    }

    public Call autocomplete(Seat seat, String line) {
        return firstResponse(interact(seat, 4, commandData(line), null));
    }

    /** Presses the button that makes this change. */
    public Call press(Seat seat, Call shown, String change) {
        return press(seat, shown.body().get("data"), controlOf(shown, change));
    }

    public Call press(Seat seat, JsonNode message, String customId) {
        return interactOn(message, seat, 3, json("{'component_type':2}").put("custom_id", customId));
    }

    /** Uses the button or the menu's option with this label. */
    public Call tap(Seat seat, Call shown, String label) {
        JsonNode message = shown.body().get("data");
        for (JsonNode control : message.get("components").findParents("custom_id")) {
            String id = control.get("custom_id").asText();
            if (control.path("label").asText().equals(label)
                    && !control.path("disabled").asBoolean()) {
                return press(seat, message, id);
            }
            for (JsonNode option : control.path("options")) {
                if (option.get("label").asText().equals(label)) {
                    return pick(seat, message, id, option.get("value").asText());
                }
            }
        }
        throw new AssertionError("no " + label + " in " + message.get("components"));
    }

    public Call pick(Seat seat, JsonNode message, String menuId, String value) {
        ObjectNode data = json("{'component_type':3}").put("custom_id", menuId);
        data.putArray("values").add(value);
        return interactOn(message, seat, 3, data);
    }

    public Call submit(Seat seat, Call shown, Call modal, String value) {
        ObjectNode box = json("{'type':4,'id':2}").put("custom_id", modal.at("/data/components/0/component/custom_id"));
        ObjectNode data = json("{}").put("custom_id", modal.at("/data/custom_id"));
        data.putArray("components").add(json("{'type':18,'id':1}").set("component", box.put("value", value)));
        return interactOn(shown.body().get("data"), seat, 5, data);
    }

    /** Returns the first response. If that updates the message, the new version keeps its id. */
    private Call interactOn(JsonNode message, Seat seat, int type, ObjectNode data) {
        Call response = firstResponse(interact(seat, type, data, message));
        if (response.at("/type").equals("7")) {
            messageIds.put(response.body().get("data"), messageIds.get(message));
        }
        return response;
    }

    public Call firstResponse(String token) {
        return await("/" + token + "/callback");
    }

    public static boolean isEphemeral(Call response) {
        return ((response.body().at("/data/flags").asInt()
                                | response.body().at("/flags").asInt())
                        & 64)
                != 0;
    }

    public static String titleOf(Call response) {
        return response.at("/data/content") + response.at("/content");
    }

    private static String controlOf(Call shown, String change) {
        return shown.body().findValuesAsText("custom_id").stream()
                .filter(id -> id.endsWith("|" + change))
                .findAny()
                .orElseThrow();
    }

    private String interact(Seat seat, int type, ObjectNode data, JsonNode message) {
        long id = ids.incrementAndGet();
        ObjectNode user = json("{'username':'anna','global_name':'Anna','discriminator':'0','avatar':null}")
                .put("id", "" + seat.user());
        ObjectNode event = json("{'application_id':'42','entitlements':[],'authorizing_integration_owners':{'1':'1'}}")
                .put("id", "" + id)
                .put("token", "token" + id)
                .put("type", type)
                .put("app_permissions", Long.toUnsignedString(appPermissions))
                .put("locale", seat.locale())
                .put("context", seat.server() == 0 ? 1 : 0)
                .set("data", data);
        String channel = "" + (seat.server() == 0 ? seat.user() + 7000 : seat.server() + 1);
        event.put("channel_id", channel);
        if (seat.server() == 0) {
            event.set("user", user);
            event.set("channel", json("{'type':1,'recipients':[" + SELF + "]}").put("id", channel));
        } else {
            String permissions = seat.admin() ? "1056" : "1024";
            event.put("guild_id", "" + seat.server()).put("guild_locale", "en-US");
            event.set("guild", json("{'locale':'en-US','features':[]}").put("id", "" + seat.server()));
            event.set(
                    "channel",
                    json("{'type':0,'name':'table','position':0}")
                            .put("id", channel)
                            .put("permissions", permissions));
            event.set("member", member(permissions).set("user", user));
        }
        if (message != null) {
            event.set(
                    "message",
                    asStored(message)
                            .put("channel_id", channel)
                            .put("id", "" + messageIds.computeIfAbsent(message, unused -> id)));
        }
        gateway.dispatch("INTERACTION_CREATE", event);
        return "token" + id;
    }

    public static ObjectNode member(String permissions) {
        return json("{'roles':[],'joined_at':'2024-01-01T00:00:00+00:00','flags':0}")
                .put("permissions", permissions);
    }

    private ObjectNode asStored(JsonNode sent) {
        ObjectNode message = json("""
                {'type':20,'channel_id':'1','content':'','attachments':[],'mentions':[],'mention_roles':[],'tts':false,
                 'pinned':false,'mention_everyone':false,'edited_timestamp':null,'webhook_id':'42'}
                """)
                .put("id", "" + ids.incrementAndGet())
                .put("flags", sent.path("flags").asInt());
        message.set("author", json(SELF));
        ArrayNode embeds = message.putArray("embeds");
        sent.path("embeds")
                .forEach(embed -> embeds.add(embed.<ObjectNode>deepCopy().put("type", "rich")));
        ArrayNode rows = message.putArray("components")
                .addAll(
                        sent.has("components")
                                ? (ArrayNode) sent.get("components").deepCopy()
                                : JSON.createArrayNode());
        rows.findParents("custom_id").forEach(control -> ((ObjectNode) control).put("id", 2));
        rows.forEach(row -> ((ObjectNode) row).put("id", 1));
        return message;
    }

    @Override
    protected Answer serve(Call call) {
        if (call.route().endsWith("/callback")) {
            return acknowledged.add(call.route())
                    ? new Answer(204, "")
                    : new Answer(400, "{\"code\":40060,\"message\":\"Twice\"}");
        }
        if (call.route().endsWith("/gateway/bot")) {
            String limit = "{'shards':1,'session_start_limit':{'total':1000,'max_concurrency':1," + budget + "}}";
            return new Answer(200, json(limit).put("url", gateway.url()).toString());
        }
        if (call.route().endsWith("/applications/@me")) {
            return new Answer(
                    200,
                    json("{'id':'42'}")
                            .put("interactions_endpoint_url", interactionsEndpoint)
                            .toString());
        }
        if (hasEntryPoint && call.route().endsWith("/commands")) {
            return commandsBesideEntryPoint(call);
        }
        if (call.route().startsWith("DELETE")) {
            return new Answer(204, "");
        }
        if (call.route().contains("/webhooks/")) {
            return new Answer(200, asStored(call.body()).toString());
        }
        return new Answer(
                200, call.route().endsWith("/commands") ? "[]" : json(SELF).toString());
    }

    private static Answer commandsBesideEntryPoint(Call call) {
        if (call.route().startsWith("GET")) {
            return new Answer(200, "[" + json("{'id':'9','type':4,'name':'launch','handler':2}") + "]");
        }
        return call.body()
                        .valueStream()
                        .anyMatch(command -> command.path("type").asInt() == 4)
                ? new Answer(200, "[]")
                : new Answer(
                        400, json("{'code':50240,'message':'No Entry Point'}").toString());
    }

    @Override
    protected String errorBody(int status) {
        return json(status == 429
                        ? "{'message':'Slow','retry_after':0.3,'global':false}"
                        : "{'message':'Refused','code':0}")
                .toString();
    }

    @Override
    public void close() {
        super.close();
        try {
            gateway.stop(100);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
