<?xml version="1.0"?>
<!-- A table-tennis robot: a gantry, a six-joint arm, and a racket with a cup for the ball. It is no real product.
     The world's origin is the centre of the table's surface, with X towards the receiver; the floor is at z = -0.76.
     With every arm joint at zero, the arm points along X and the racket lies flat, face up. -->
<robot name="serve">
  <material name="shell"><color rgba="0.86 0.87 0.89 1"/></material>
  <material name="joint"><color rgba="0.25 0.28 0.33 1"/></material>
  <material name="wood"><color rgba="0.78 0.62 0.4 1"/></material>
  <material name="rubber"><color rgba="0.7 0.16 0.16 1"/></material>

  <link name="world">
    <visual><origin xyz="-2.65 -1.65 -0.73"/><geometry><box size="2.2 0.08 0.06"/></geometry><material name="joint"/></visual>
    <visual><origin xyz="-2.65 1.65 -0.73"/><geometry><box size="2.2 0.08 0.06"/></geometry><material name="joint"/></visual>
  </link>

  <joint name="gantry_x" type="prismatic">
    <parent link="world"/><child link="beam"/><origin xyz="0 0 -0.65"/><axis xyz="1 0 0"/>
    <limit lower="-3.6" upper="-1.7" velocity="4" effort="1800"/>
  </joint>
  <link name="beam">
    <inertial>
      <origin xyz="0 0 0"/>
      <mass value="20"/>
      <inertia ixx="19.3" iyy="0.0593" izz="19.3" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0"/><geometry><box size="0.16 3.4 0.1"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0"/><geometry><box size="0.16 3.4 0.1"/></geometry></collision>
  </link>

  <joint name="gantry_y" type="prismatic">
    <parent link="beam"/><child link="column"/><origin xyz="0 0 0.05"/><axis xyz="0 1 0"/>
    <limit lower="-1.5" upper="1.5" velocity="4" effort="1100"/>
  </joint>
  <link name="column">
    <inertial>
      <origin xyz="0 0 0.3"/>
      <mass value="8"/>
      <inertia ixx="0.385" iyy="0.385" izz="0.0192" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.02"/><geometry><box size="0.24 0.24 0.04"/></geometry><material name="joint"/></visual>
    <visual><origin xyz="0 0 0.375"/><geometry><cylinder radius="0.06" length="0.75"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.375"/><geometry><cylinder radius="0.06" length="0.75"/></geometry></collision>
  </link>

  <joint name="base_yaw" type="revolute">
    <parent link="column"/><child link="turret"/><origin xyz="0 0 0.85"/><axis xyz="0 0 1"/>
    <limit lower="-3.0" upper="3.0" velocity="8" effort="320"/>
  </joint>
  <link name="turret">
    <inertial>
      <origin xyz="0 0 -0.03"/>
      <mass value="3"/>
      <inertia ixx="0.0085" iyy="0.0085" izz="0.0072" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 -0.05"/><geometry><cylinder radius="0.064" length="0.1"/></geometry><material name="joint"/></visual>
    <collision><origin xyz="0 0 -0.05"/><geometry><cylinder radius="0.064" length="0.1"/></geometry></collision>
  </link>

  <joint name="shoulder_pitch" type="revolute">
    <parent link="turret"/><child link="upper_arm"/><origin xyz="0 0 0"/><axis xyz="0 1 0"/>
    <limit lower="-1.5" upper="1.5" velocity="8" effort="320"/>
  </joint>
  <link name="upper_arm">
    <inertial>
      <origin xyz="0.2 0 0"/>
      <mass value="3"/>
      <inertia ixx="0.0024" iyy="0.0412" izz="0.0412" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0" rpy="1.570796326795 0 0"/><geometry><cylinder radius="0.06" length="0.14"/></geometry><material name="joint"/></visual>
    <visual><origin xyz="0.2 0 0" rpy="0 1.570796326795 0"/><geometry><cylinder radius="0.04" length="0.4"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0.255 0 0" rpy="0 1.570796326795 0"/><geometry><cylinder radius="0.04" length="0.29"/></geometry></collision>
  </link>

  <joint name="elbow_pitch" type="revolute">
    <parent link="upper_arm"/><child link="elbow"/><origin xyz="0.4 0 0"/><axis xyz="0 1 0"/>
    <limit lower="-2.6" upper="2.6" velocity="10" effort="160"/>
  </joint>
  <link name="elbow">
    <inertial>
      <origin xyz="0.07 0 0"/>
      <mass value="0.8"/>
      <inertia ixx="0.00064" iyy="0.00163" izz="0.00163" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0" rpy="1.570796326795 0 0"/><geometry><cylinder radius="0.048" length="0.11"/></geometry><material name="joint"/></visual>
    <collision><origin xyz="0 0 0" rpy="1.570796326795 0 0"/><geometry><cylinder radius="0.048" length="0.11"/></geometry></collision>
    <visual><origin xyz="0.07 0 0" rpy="0 1.570796326795 0"/><geometry><cylinder radius="0.034" length="0.14"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0.07 0 0" rpy="0 1.570796326795 0"/><geometry><cylinder radius="0.034" length="0.14"/></geometry></collision>
  </link>

  <joint name="forearm_roll" type="revolute">
    <parent link="elbow"/><child link="forearm"/><origin xyz="0.14 0 0"/><axis xyz="1 0 0"/>
    <limit lower="-4.0" upper="4.0" velocity="15" effort="40"/>
  </joint>
  <link name="forearm">
    <inertial>
      <origin xyz="0.13 0 0"/>
      <mass value="0.9"/>
      <inertia ixx="0.000353" iyy="0.00525" izz="0.00525" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0.13 0 0" rpy="0 1.570796326795 0"/><geometry><cylinder radius="0.028" length="0.26"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0.13 0 0" rpy="0 1.570796326795 0"/><geometry><cylinder radius="0.028" length="0.26"/></geometry></collision>
  </link>

  <joint name="wrist_pitch" type="revolute">
    <parent link="forearm"/><child link="wrist"/><origin xyz="0.26 0 0"/><axis xyz="0 1 0"/>
    <limit lower="-2.0" upper="2.0" velocity="15" effort="40"/>
  </joint>
  <link name="wrist">
    <inertial>
      <origin xyz="0.04 0 0"/>
      <mass value="0.4"/>
      <inertia ixx="0.000125" iyy="0.000276" izz="0.000276" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0" rpy="1.570796326795 0 0"/><geometry><cylinder radius="0.034" length="0.075"/></geometry><material name="joint"/></visual>
    <visual><origin xyz="0.04 0 0" rpy="0 1.570796326795 0"/><geometry><cylinder radius="0.024" length="0.08"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0.04 0 0" rpy="0 1.570796326795 0"/><geometry><cylinder radius="0.024" length="0.08"/></geometry></collision>
  </link>

  <joint name="racket_roll" type="revolute">
    <parent link="wrist"/><child link="racket"/><origin xyz="0.08 0 0"/><axis xyz="1 0 0"/>
    <limit lower="-4.0" upper="4.0" velocity="20" effort="10"/>
  </joint>
  <link name="racket">
    <inertial>
      <origin xyz="0.11 0 0"/>
      <mass value="0.25"/>
      <inertia ixx="0.0004" iyy="0.0012" izz="0.0015" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0.05 0 0" rpy="0 1.570796326795 0"/><geometry><cylinder radius="0.014" length="0.1"/></geometry><material name="wood"/></visual>
    <collision><origin xyz="0.05 0 0" rpy="0 1.570796326795 0"/><geometry><cylinder radius="0.014" length="0.1"/></geometry></collision>
    <visual><origin xyz="0.17 0 -0.005"/><geometry><cylinder radius="0.08" length="0.01"/></geometry><material name="rubber"/></visual>
    <collision><origin xyz="0.17 0 -0.005"/><geometry><cylinder radius="0.08" length="0.01"/></geometry></collision>
  </link>

  <!-- The centre of the striking face. Z is its normal, and X runs along the handle to the tip. -->
  <joint name="tool_mount" type="fixed">
    <parent link="racket"/><child link="tool"/><origin xyz="0.17 0 0"/>
  </joint>
  <link name="tool"/>

  <!-- The centre of a ball at rest in the cup, which sits on the handle and opens along Z, as the face does. -->
  <joint name="cup_mount" type="fixed">
    <parent link="racket"/><child link="cup"/><origin xyz="0.035 0 0.038"/>
  </joint>
  <link name="cup">
    <visual><origin xyz="0 0 -0.018"/><geometry><cylinder radius="0.022" length="0.012"/></geometry><material name="joint"/></visual>
    <collision><origin xyz="0 0 -0.018"/><geometry><cylinder radius="0.022" length="0.012"/></geometry></collision>
  </link>
</robot>
