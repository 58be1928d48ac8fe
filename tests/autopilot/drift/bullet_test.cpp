// ace on physics that we did not write. Bullet moves every body, and its collision shapes judge every contact.
#include <btBulletDynamicsCommon.h>
#include <gtest/gtest.h>

#include <memory>

#include "autopilot/drift/families.hpp"
#include "autopilot/drift/yardsticks.hpp"

namespace host::drift {
namespace {

btVector3 to_bullet(Vec v) { return {v.x, v.y, v.z}; }
Vec from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

/// A body's y is `up` and its z is `forward`. Its x is `right` or the opposite, as the trial's handedness has it.
btTransform pose(Vec position, Vec forward, Vec up) {
    const btVector3 y = to_bullet(up);
    const btVector3 z = to_bullet(forward);
    return btTransform(btMatrix3x3(y.cross(z), y, z).transpose(), to_bullet(position));
}

class World {
public:
    explicit World(const Trial& trial)
        : trial_(trial),
          hand_(to_bullet(trial.port.up).cross(to_bullet(trial.port.axis)).dot(to_bullet(trial.port.right))) {
        const ace_port& port = trial.port;
        station_ = &add(station_shape(), pose(port.position, port.axis, port.up), port.acceleration);
        station_->setAngularVelocity(port.spin * to_bullet(port.up).cross(to_bullet(port.right)));
        for (const ace_obstacle& sphere : trial.obstacles)
            add(keep<btSphereShape>(sphere.radius), pose(sphere.position, port.axis, port.up), port.acceleration);

        const ace_drift_ship& ship = trial.vessel.ship;
        const auto [width, height, length] = trial.vessel.limits.hull_box;
        ship_ = &add(box({width, height, length}), pose(ship.position, ship.forward, ship.up), trial.gravity);
        ship_->setLinearVelocity(to_bullet(ship.velocity));
        ship_->setAngularVelocity(about_axes(ship.rates));
    }
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() {
        for (const auto& body : bodies_) world_.removeRigidBody(body.get());
    }

    /// ace is told that the slot is turned by `error` radians from where it really is.
    Verdict fly(double error = 0) {
        const double limit = time_limit(trial_);
        ace_drift_pilot pilot{};
        for (double now = 0; now < limit; now += trial_.step) {
            observe(error);
            const ace_drift_input input = trial_.input();
            const ace_drift_command due = trial_.vessel.respond(ace_drift_decide(&pilot, &input));
            const ace_drift_ship& ship = input.ship;
            ship_->applyCentralForce(
                to_bullet(due.thrust.forward * ship.forward + due.thrust.up * ship.up + due.thrust.right * ship.right));
            ship_->applyTorque(ship_->getInvInertiaTensorWorld().inverse() * about_axes(due.torque));
            world_.stepSimulation(trial_.step, 0);

            if (is_touching()) return Verdict::collided;
            const btVector3 at = station_->getWorldTransform().invXform(ship_->getCenterOfMassPosition());
            if (at.length() < trial_.port.dock_distance) {
                const double speed = ship_->getLinearVelocity().distance(station_->getLinearVelocity());
                return speed <= trial_.port.contact_speed ? Verdict::docked : Verdict::collided;
            }
        }
        return Verdict::timed_out;
    }

private:
    template <class Shape, class... Arguments>
    Shape& keep(const Arguments&... arguments) {
        return static_cast<Shape&>(*shapes_.emplace_back(std::make_unique<Shape>(arguments...)));
    }

    btBoxShape& box(const btVector3& size) { return keep<btBoxShape>(size / 2); }

    /// A block that just fits the keep-out sphere, with a tunnel of the slot's size from its front to its middle.
    btCollisionShape& station_shape() {
        const ace_port& port = trial_.port;
        const double front = 0.8 * port.keep_out_radius;
        const double half = 0.42 * port.keep_out_radius;
        auto& shape = keep<btCompoundShape>();
        const auto add_block = [&](const btVector3& low, const btVector3& high) {
            shape.addChildShape(btTransform(btMatrix3x3::getIdentity(), (low + high) / 2), &box(high - low));
        };
        add_block({-half, -half, -front}, {half, half, 0});
        add_block({-half, port.slot_height / 2, 0}, {half, half, front});
        add_block({-half, -half, 0}, {half, -port.slot_height / 2, front});
        add_block({port.slot_width / 2, -half, 0}, {half, half, front});
        add_block({-half, -half, 0}, {-port.slot_width / 2, half, front});
        return shape;
    }

    btRigidBody& add(btCollisionShape& shape, const btTransform& place, Vec gravity) {
        btVector3 inertia;
        shape.calculateLocalInertia(1, inertia);
        btRigidBody& body = *bodies_.emplace_back(std::make_unique<btRigidBody>(1, nullptr, &shape, inertia));
        body.setCenterOfMassTransform(place);
        body.setActivationState(DISABLE_DEACTIVATION);
        // Any contact of the ship's ends the flight, so nothing needs to bounce, and obstacles may overlap.
        body.setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE);
        world_.addRigidBody(&body);
        body.setGravity(to_bullet(gravity));
        return body;
    }

    /// The angular velocity or acceleration that makes these turns.
    btVector3 about_axes(ace_turns turns) const {
        return ship_->getWorldTransform().getBasis() * btVector3(-turns.pitch, hand_ * turns.yaw, -hand_ * turns.roll);
    }

    void observe(double error) {
        const auto read = [&](const btRigidBody& body, double roll, Vec& position, Vec& velocity, Vec& forward, Vec& up,
                              Vec& right) {
            const btMatrix3x3 basis = body.getWorldTransform().getBasis() * btMatrix3x3(btQuaternion({0, 0, 1}, roll));
            position = from_bullet(body.getCenterOfMassPosition());
            velocity = from_bullet(body.getLinearVelocity());
            forward = from_bullet(basis.getColumn(2));
            up = from_bullet(basis.getColumn(1));
            right = hand_ * from_bullet(basis.getColumn(0));
        };
        ace_port& port = trial_.port;
        ace_drift_ship& ship = trial_.vessel.ship;
        read(*station_, error, port.position, port.velocity, port.axis, port.up, port.right);
        read(*ship_, 0, ship.position, ship.velocity, ship.forward, ship.up, ship.right);
        const btVector3 spin = ship_->getAngularVelocity() * ship_->getWorldTransform().getBasis();
        ship.rates = {-hand_ * spin.z(), -spin.x(), hand_ * spin.y()};
        for (std::size_t i = 0; i < trial_.obstacles.size(); ++i) {
            trial_.obstacles[i].position = from_bullet(bodies_[i + 1]->getCenterOfMassPosition());
            trial_.obstacles[i].velocity = from_bullet(bodies_[i + 1]->getLinearVelocity());
        }
    }

    bool is_touching() {
        for (int i = 0; i < dispatcher_.getNumManifolds(); ++i) {
            const btPersistentManifold& pair = *dispatcher_.getManifoldByIndexInternal(i);
            if (pair.getBody0() != ship_ && pair.getBody1() != ship_) continue;
            for (int k = 0; k < pair.getNumContacts(); ++k) {
                if (pair.getContactPoint(k).getDistance() <= 0) return true;
            }
        }
        return false;
    }

    static btDefaultCollisionConstructionInfo small_pools() {
        btDefaultCollisionConstructionInfo info;
        info.m_defaultMaxPersistentManifoldPoolSize = info.m_defaultMaxCollisionAlgorithmPoolSize = 64;
        return info;
    }

    Trial trial_;
    double hand_;
    btDefaultCollisionConfiguration configuration_{small_pools()};
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    btRigidBody* station_ = nullptr;
    btRigidBody* ship_ = nullptr;
};

/// How many of `count` ships end with this verdict. They come from the four families that are not flat, and are wider
/// than the slot is high. Those with short steps are passed over, to save time.
int count_of(Verdict verdict, int count, double error) {
    int found = 0;
    for (std::uint64_t seed = 0; count > 0; ++seed) {
        Trial trial = random_trial(families.at(count % 4), seed);
        if (trial.step < 1.0 / 30) continue;
        add(Twist::box_hull, trial, seed);
        trial.port.dock_distance = 0.65 * trial.port.keep_out_radius;
        found += World(trial).fly(error) == verdict;
        --count;
    }
    return found;
}

TEST(Bullet, AThousandShipsDockInARealSlot) {
    const int docked = count_of(Verdict::docked, 1000, 0);
    std::printf("%d of 1000 docked\n", docked);
    EXPECT_GE(docked, 999);
}

TEST(Bullet, JudgesAShipThatIsNotLevelToHaveCrashed) { EXPECT_EQ(count_of(Verdict::collided, 8, SIMD_HALF_PI), 8); }

}  // namespace
}  // namespace host::drift
