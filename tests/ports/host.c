/* A game that docks one ship of each kind, and prints the bits of where each ended. csharp/Host.cs and npm/host.ts are
 * the same game. It uses only + - * and /, so every package on every platform must print the same. */
#include <dockit/ace.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const double dt = 1.0 / 32;

static ace_vec3 mix(double a, ace_vec3 u, double b, ace_vec3 v) {
    const ace_vec3 sum = {a * u.x + b * v.x, a * u.y + b * v.y, a * u.z + b * v.z};
    return sum;
}

static void turn(ace_vec3* from, ace_vec3* to, double rate) {
    const double t = rate * dt / 2;
    const double cosine = (1 - t * t) / (1 + t * t);
    const double sine = 2 * t / (1 + t * t);
    const ace_vec3 turned = mix(cosine, *from, sine, *to);
    *to = mix(cosine, *to, -sine, *from);
    *from = turned;
}

static int is_inside(ace_vec3 at) { return at.x * at.x + at.y * at.y + at.z * at.z < 150 * 150; }

static void report(const char* kind, int steps, ace_vec3 at) {
    uint64_t bits[3];
    memcpy(bits, &at, sizeof bits);
    const int docked = is_inside(at) && at.z > 0 && at.x * at.x + at.y * at.y < 12 * 12;
    printf("%s %s %d %" PRIx64 "\n", kind, docked ? "docked" : "failed", steps, bits[0] ^ bits[1] ^ bits[2]);
}

static const ace_port station = {.axis = {0, 0, 1},
                                 .up = {0, 1, 0},
                                 .right = {1, 0, 0},
                                 .spin = 0.1,
                                 .slot_width = 90,
                                 .slot_height = 40,
                                 .keep_out_radius = 200,
                                 .dock_distance = 150};
static const ace_obstacle rocks[] = {{.position = {750, 100, 2300}, .radius = 300},
                                     {.position = {300, 0, 1200}, .radius = 40, .half_edges = {{0, 200, 0}}}};

static void fly_pointing(void) {
    ace_port port = station;
    ace_input input = {
        .ship = {.position = {1000, 200, 3600}, .forward = {1, 0, 0}, .up = {0, 1, 0}, .right = {0, 0, 1}},
        .limits = {.roll = {.rate = 1, .ramp = 100},
                   .pitch = {.rate = 0.5, .ramp = 100},
                   .acceleration = 4000,
                   .braking = 4000,
                   .top_speed = 100,
                   .hull_radius = 8},
        .port = &port,
        .obstacles = rocks,
        .obstacle_count = 2,
        .time_step = dt};
    ace_ship* ship = &input.ship;
    ace_pilot pilot = {0};
    int steps = 0;
    for (; steps < 20000 && !is_inside(ship->position); ++steps) {
        const ace_command command = ace_decide(&pilot, &input);
        ship->roll_rate = command.roll_rate;
        ship->pitch_rate = command.pitch_rate;
        ship->speed = command.speed;
        turn(&ship->up, &ship->right, ship->roll_rate);
        turn(&ship->forward, &ship->up, ship->pitch_rate);
        ship->position = mix(1, ship->position, ship->speed * dt, ship->forward);
        turn(&port.up, &port.right, port.spin);
    }
    report("pointing", steps, ship->position);
}

/* Every thruster gives 4, and every turn accelerates at 1. */
static void fly_drifting(void) {
    ace_port port = station;
    port.contact_speed = 10;
    port.upright = 1;
    ace_drift_input input = {
        .ship = {.position = {1000, 200, 3600}, .forward = {1, 0, 0}, .up = {0, 1, 0}, .right = {0, 0, 1}},
        .limits = {.thrust = {4, 4, 4}, .reverse_thrust = {4, 4, 4}, .turn_acceleration = {1, 1, 1}, .hull_radius = 8},
        .port = &port,
        .obstacles = rocks,
        .obstacle_count = 2,
        .time_step = dt};
    ace_drift_ship* ship = &input.ship;
    ace_drift_pilot pilot = {0};
    int steps = 0;
    for (; steps < 20000 && !is_inside(ship->position); ++steps) {
        const ace_drift_command command = ace_drift_decide(&pilot, &input);
        ship->velocity = mix(1, ship->velocity, 4 * dt * command.thrust.forward, ship->forward);
        ship->velocity = mix(1, ship->velocity, 4 * dt * command.thrust.up, ship->up);
        ship->velocity = mix(1, ship->velocity, 4 * dt * command.thrust.right, ship->right);
        ship->position = mix(1, ship->position, dt, ship->velocity);
        turn(&ship->up, &ship->right, ship->rates.roll += dt * command.torque.roll);
        turn(&ship->forward, &ship->up, ship->rates.pitch += dt * command.torque.pitch);
        turn(&ship->forward, &ship->right, ship->rates.yaw += dt * command.torque.yaw);
        turn(&port.up, &port.right, port.spin);
    }
    report("drifting", steps, ship->position);
}

int main(void) {
    fly_pointing();
    fly_drifting();
    return 0;
}
