<?xml version="1.0"?>
<!-- A 7-joint arm of about 17 kg and 1 m reach, with a two-finger gripper. It is no real product.
     Each link's inertia is that of a solid cylinder or box of its mass. -->
<robot name="arm7">
  <material name="shell"><color rgba="0.86 0.87 0.89 1"/></material>
  <material name="joint"><color rgba="0.25 0.28 0.33 1"/></material>

  <link name="world"/>
  <!-- The arm faces -X, so that pulling towards its base is +X. -->
  <joint name="mount" type="fixed">
    <parent link="world"/><child link="base"/><origin rpy="0 0 3.141592653589793"/>
  </joint>
  <link name="base">
    <inertial>
      <origin xyz="0 0 0.08"/>
      <mass value="4"/>
      <inertia ixx="0.0142" iyy="0.0142" izz="0.0112" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.01"/><geometry><cylinder radius="0.1" length="0.02"/></geometry><material name="joint"/></visual>
    <visual><origin xyz="0 0 0.08"/><geometry><cylinder radius="0.07" length="0.16"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.08"/><geometry><cylinder radius="0.07" length="0.16"/></geometry></collision>
  </link>

  <joint name="shoulder_yaw" type="revolute">
    <parent link="base"/><child link="turret"/><origin xyz="0 0 0.16"/><axis xyz="0 0 1"/>
    <limit lower="-2.9" upper="2.9" velocity="2" effort="90"/>
  </joint>
  <link name="turret">
    <inertial>
      <origin xyz="0 0 0.1"/>
      <mass value="3.2"/>
      <inertia ixx="0.0106" iyy="0.0106" izz="0.00576" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.0075"/><geometry><cylinder radius="0.064" length="0.015"/></geometry><material name="joint"/></visual>
    <visual><origin xyz="0 0 0.085"/><geometry><cylinder radius="0.06" length="0.17"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.085"/><geometry><cylinder radius="0.06" length="0.17"/></geometry></collision>
  </link>

  <joint name="shoulder_pitch" type="revolute">
    <parent link="turret"/><child link="shoulder"/><origin xyz="0 0 0.17"/><axis xyz="0 1 0"/>
    <limit lower="-2.0" upper="2.0" velocity="2" effort="90"/>
  </joint>
  <link name="shoulder">
    <inertial>
      <origin xyz="0 0 0.07"/>
      <mass value="2.8"/>
      <inertia ixx="0.0105" iyy="0.0105" izz="0.00424" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin rpy="1.570796326795 0 0"/><geometry><cylinder radius="0.066" length="0.14"/></geometry><material name="joint"/></visual>
    <collision><origin xyz="0 0 0"/><geometry><sphere radius="0.066"/></geometry></collision>
    <visual><origin xyz="0 0 0.095"/><geometry><cylinder radius="0.05" length="0.19"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.095"/><geometry><cylinder radius="0.05" length="0.19"/></geometry></collision>
  </link>

  <joint name="upper_arm_roll" type="revolute">
    <parent link="shoulder"/><child link="upper_arm"/><origin xyz="0 0 0.19"/><axis xyz="0 0 1"/>
    <limit lower="-2.9" upper="2.9" velocity="2" effort="60"/>
  </joint>
  <link name="upper_arm">
    <inertial>
      <origin xyz="0 0 0.11"/>
      <mass value="2.2"/>
      <inertia ixx="0.00799" iyy="0.00799" izz="0.00275" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.0075"/><geometry><cylinder radius="0.052" length="0.015"/></geometry><material name="joint"/></visual>
    <visual><origin xyz="0 0 0.095"/><geometry><cylinder radius="0.046" length="0.19"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.095"/><geometry><cylinder radius="0.046" length="0.19"/></geometry></collision>
  </link>

  <joint name="elbow_pitch" type="revolute">
    <parent link="upper_arm"/><child link="elbow"/><origin xyz="0 0 0.19"/><axis xyz="0 1 0"/>
    <limit lower="-2.6" upper="2.6" velocity="2" effort="60"/>
  </joint>
  <link name="elbow">
    <inertial>
      <origin xyz="0 0 0.07"/>
      <mass value="1.7"/>
      <inertia ixx="0.00597" iyy="0.00597" izz="0.00172" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin rpy="1.570796326795 0 0"/><geometry><cylinder radius="0.055" length="0.115"/></geometry><material name="joint"/></visual>
    <collision><origin xyz="0 0 0"/><geometry><sphere radius="0.055"/></geometry></collision>
    <visual><origin xyz="0 0 0.095"/><geometry><cylinder radius="0.041" length="0.19"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.095"/><geometry><cylinder radius="0.041" length="0.19"/></geometry></collision>
  </link>

  <joint name="forearm_roll" type="revolute">
    <parent link="elbow"/><child link="forearm"/><origin xyz="0 0 0.19"/><axis xyz="0 0 1"/>
    <limit lower="-2.9" upper="2.9" velocity="2.5" effort="20"/>
  </joint>
  <link name="forearm">
    <inertial>
      <origin xyz="0 0 0.11"/>
      <mass value="1.3"/>
      <inertia ixx="0.00443" iyy="0.00443" izz="0.00104" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.0075"/><geometry><cylinder radius="0.043" length="0.015"/></geometry><material name="joint"/></visual>
    <visual><origin xyz="0 0 0.095"/><geometry><cylinder radius="0.036" length="0.19"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.095"/><geometry><cylinder radius="0.036" length="0.19"/></geometry></collision>
  </link>

  <joint name="wrist_pitch" type="revolute">
    <parent link="forearm"/><child link="wrist"/><origin xyz="0 0 0.19"/><axis xyz="0 1 0"/>
    <limit lower="-2.1" upper="2.1" velocity="2.5" effort="20"/>
  </joint>
  <link name="wrist">
    <inertial>
      <origin xyz="0 0 0.03"/>
      <mass value="0.9"/>
      <inertia ixx="0.00111" iyy="0.00111" izz="0.00072" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin rpy="1.570796326795 0 0"/><geometry><cylinder radius="0.044" length="0.092"/></geometry><material name="joint"/></visual>
    <collision><origin xyz="0 0 0"/><geometry><sphere radius="0.044"/></geometry></collision>
    <visual><origin xyz="0 0 0.05"/><geometry><cylinder radius="0.034" length="0.1"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.05"/><geometry><cylinder radius="0.034" length="0.1"/></geometry></collision>
  </link>

  <joint name="wrist_roll" type="revolute">
    <parent link="wrist"/><child link="hand"/><origin xyz="0 0 0.1"/><axis xyz="0 0 1"/>
    <limit lower="-3.05" upper="3.05" velocity="2.5" effort="12"/>
  </joint>
  <link name="hand">
    <inertial>
      <origin xyz="0 0 0.035"/>
      <mass value="0.7"/>
      <inertia ixx="0.000566" iyy="0.000566" izz="0.00056" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.0125"/><geometry><cylinder radius="0.036" length="0.025"/></geometry><material name="joint"/></visual>
    <collision><origin xyz="0 0 0.0125"/><geometry><cylinder radius="0.036" length="0.025"/></geometry></collision>
    <visual><origin xyz="0 0 0.0475"/><geometry><box size="0.09 0.05 0.045"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.0475"/><geometry><box size="0.09 0.05 0.045"/></geometry></collision>
  </link>

  <joint name="gripper" type="prismatic">
    <parent link="hand"/><child link="finger_a"/><origin xyz="0 0 0.07"/><axis xyz="1 0 0"/>
    <limit lower="0" upper="0.03" velocity="0.1" effort="20"/>
  </joint>
  <link name="finger_a">
    <inertial>
      <origin xyz="0.005 0 0.036"/>
      <mass value="0.045"/>
      <inertia ixx="2.16e-05" iyy="1.98e-05" izz="2.54e-06" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0.005 0 0.036"/><geometry><box size="0.01 0.024 0.072"/></geometry><material name="joint"/></visual>
    <collision><origin xyz="0.005 0 0.036"/><geometry><box size="0.01 0.024 0.072"/></geometry></collision>
  </link>

  <joint name="gripper_follower" type="prismatic">
    <parent link="hand"/><child link="finger_b"/><origin xyz="0 0 0.07"/><axis xyz="-1 0 0"/>
    <limit lower="0" upper="0.03" velocity="0.1" effort="20"/>
    <mimic joint="gripper"/>
  </joint>
  <link name="finger_b">
    <inertial>
      <origin xyz="-0.005 0 0.036"/>
      <mass value="0.045"/>
      <inertia ixx="2.16e-05" iyy="1.98e-05" izz="2.54e-06" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="-0.005 0 0.036"/><geometry><box size="0.01 0.024 0.072"/></geometry><material name="joint"/></visual>
    <collision><origin xyz="-0.005 0 0.036"/><geometry><box size="0.01 0.024 0.072"/></geometry></collision>
  </link>

  <!-- Between the finger tips. With the hand pointing down, its Z points up. -->
  <joint name="tool_mount" type="fixed">
    <parent link="hand"/><child link="tool"/><origin xyz="0 0 0.13" rpy="3.141592653589793 0 0"/>
  </joint>
  <link name="tool"/>
</robot>
