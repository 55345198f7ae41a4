package dev.arbitro.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.java_websocket.WebSocket;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;

/** Discord's gateway for one session at a time: hello, identify, dispatch and resume. */
public final class LoopbackGateway extends WebSocketServer {

    private final List<ObjectNode> events = new ArrayList<>();
    private final List<JsonNode> received = new CopyOnWriteArrayList<>();
    private final CompletableFuture<String> url = new CompletableFuture<>();
    private WebSocket session;

    LoopbackGateway() {
        super(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1);
        setTcpNoDelay(true);
        setDaemon(true);
    }

    String url() {
        return url.join();
    }

    public List<JsonNode> identifies() {
        return payloads(2);
    }

    public List<JsonNode> resumes() {
        return payloads(6);
    }

    /** Adds the bot to a server with a text channel, and a hidden voice channel whose fields are left out. */
    public void joinServer(long id) {
        dispatch("GUILD_CREATE", Loopback.json("""
                {'id':'%1$d','name':'Club','owner_id':'9','member_count':1,'afk_timeout':300,'unavailable':false,
                 'roles':[{'id':'%1$d','name':'all','permissions':'1024','position':0,'flags':0,'colors':{'primary_color':0}}],
                 'channels':[{'id':'%2$d','type':0,'name':'table','position':0,'permission_overwrites':[]},
                             {'id':'%3$d','type':2,'name':'___hidden___','position':1,'flags':131072,'permission_overwrites':[]}],
                 'members':[{'user':%4$s,'roles':[],'joined_at':'2024-01-01T00:00:00+00:00','flags':0}],
                 'threads':[],'guild_scheduled_events':[],'emojis':[],'stickers':[],'voice_states':[],'features':[]}
                """.formatted(id, id + 1, id + 2, LoopbackDiscord.SELF)));
    }

    /** Closes with a code. What is dispatched meanwhile waits for a resume. */
    public void hangUp(int code) {
        WebSocket closing;
        synchronized (events) {
            closing = session;
            session = null;
        }
        closing.close(code);
    }

    void dispatch(String name, JsonNode data) {
        synchronized (events) {
            ObjectNode event = Loopback.json("{'op':0}")
                    .put("t", name)
                    .put("s", events.size() + 1)
                    .set("d", data);
            events.add(event);
            if (session != null && session.isOpen()) {
                session.send(event.toString());
            }
        }
    }

    @Override
    public void onStart() {
        url.complete("ws://127.0.0.1:" + getPort());
    }

    @Override
    public void onOpen(WebSocket socket, ClientHandshake handshake) {
        socket.send("{\"op\":10,\"d\":{\"heartbeat_interval\":41250}}");
    }

    @Override
    public void onMessage(WebSocket socket, String text) {
        JsonNode payload = Loopback.json(text);
        // Recorded first, so that a test which has seen the answer also finds the payload.
        received.add(payload);
        synchronized (events) {
            switch (payload.get("op").asInt()) {
                case 2 -> {
                    session = socket;
                    events.clear();
                    dispatch(
                            "READY",
                            Loopback.json("{'session_id':'s','guilds':[],'private_channels':[],'user':"
                                            + LoopbackDiscord.SELF + "}")
                                    .put("resume_gateway_url", url()));
                }
                case 6 -> {
                    session = socket;
                    events.stream().skip(payload.at("/d/seq").asLong()).forEach(event -> socket.send(event.toString()));
                    dispatch("RESUMED", Loopback.json("{}"));
                }
                default -> socket.send("{\"op\":11}");
            }
        }
    }

    @Override
    public void onClose(WebSocket socket, int code, String reason, boolean remote) {}

    @Override
    public void onError(WebSocket socket, Exception failure) {
        url.completeExceptionally(failure);
    }

    private List<JsonNode> payloads(int op) {
        return received.stream()
                .filter(payload -> payload.get("op").asInt() == op)
                .map(payload -> payload.get("d"))
                .toList();
    }
}
