// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (from_input: float32, rank 3, from_state: float32, rank 3, cell: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_3df0480ece2c4c5e85cc8362(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a2,
    int n8,
    __global const float* restrict a3,
    int n14,
    int n15,
    int n21,
    int n22,
    __global const float* restrict a4,
    int n28,
    int n33,
    int n34,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a2[v9];
    float v11 = a3[v9];
    float v12 = v10 + v11;
    float v13 = (float)1 / ((float)1 + exp(-v12));
    int v16 = v5 * n14 + v7 + n15;
    float v17 = a2[v16];
    float v18 = a3[v16];
    float v19 = v17 + v18;
    float v20 = tanh((fabs(v19) > (float)20) ? copysign((float)20, v19) : v19);
    int v23 = v5 * n21 + v7 + n22;
    float v24 = a2[v23];
    float v25 = a3[v23];
    float v26 = v24 + v25;
    float v27 = (float)1 / ((float)1 + exp(-v26));
    int v29 = v5 * n28 + v7;
    float v30 = a4[v29];
    float v31 = v27 * v30;
    float v32 = v13 * v20 + v31;
    int v35 = v5 * n33 + v7 + n34;
    float v36 = a2[v35];
    float v37 = a3[v35];
    float v38 = v36 + v37;
    float v39 = (float)1 / ((float)1 + exp(-v38));
    float v40 = tanh((fabs(v32) > (float)20) ? copysign((float)20, v32) : v32);
    float v41 = v39 * v40;
    a0[v29] = v32;
    a1[v29] = v41;
}

// Check 1, backward (from_input: float32, rank 3, from_state: float32, rank 3, cell: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_d633220bc68c0a79dde1c84b(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a3,
    int n8,
    __global const float* restrict a4,
    int n11,
    int n12,
    __global const float* restrict a5,
    __global const float* restrict a6,
    __global const float* restrict a2,
    int n25,
    int n26,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a3[v9];
    int v13 = v5 * n11 + v7 + n12;
    float v14 = a4[v13];
    float v15 = a5[v13];
    float v16 = v14 + v15;
    float v17 = (float)1 / ((float)1 + exp(-v16));
    float v18 = v10 * v17;
    float v19 = a6[v9];
    float v20 = tanh((fabs(v19) > (float)20) ? copysign((float)20, v19) : v19);
    float v21 = v20 * v20;
    float v22 = 1.0f - v21;
    float v23 = a2[v9];
    float v24 = v18 * v22 + v23;
    int v27 = v5 * n25 + v7 + n26;
    float v28 = a4[v27];
    float v29 = a5[v27];
    float v30 = v28 + v29;
    float v31 = (float)1 / ((float)1 + exp(-v30));
    float v32 = v24 * v31;
    a0[v9] = v24;
    a1[v9] = v32;
}

// Check 1, backward (from_input: float32, rank 3, from_state: float32, rank 3, cell: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_7f12dbd400e798d10e7e1510(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    __global const float* restrict a1,
    int n14,
    __global const float* restrict a2,
    __global const float* restrict a3,
    int n20,
    int n21,
    __global const float* restrict a4,
    __global float* restrict a0,
    int n31,
    int n32
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v13 = v9 == n12;
    int v15 = v5 * n14 + v11;
    float v16 = a1[v15];
    float v17 = a2[v15];
    float v18 = tanh((fabs(v17) > (float)20) ? copysign((float)20, v17) : v17);
    float v19 = v16 * v18;
    int v22 = v5 * n20 + v11 + n21;
    float v23 = a3[v22];
    float v24 = a4[v22];
    float v25 = v23 + v24;
    float v26 = (float)1 / ((float)1 + exp(-v25));
    float v27 = 1.0f - v26;
    float v28 = v26 * v27;
    float v29 = v19 * v28;
    float v30 = v13 ? v29 : 0.0f;
    int v33 = v5 * n31 + v9 * n32 + v11;
    a0[v33] = v30;
}

// Check 1, backward (from_input: float32, rank 3, from_state: float32, rank 3, cell: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_90b7e7055c59bab4b14190c5(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n13,
    __global const float* restrict a2,
    __global const float* restrict a3,
    int n18,
    int n19,
    __global const float* restrict a4,
    __global float* restrict a0,
    int n29,
    int n30
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v12 = v9 == 1;
    int v14 = v5 * n13 + v11;
    float v15 = a1[v14];
    float v16 = a2[v14];
    float v17 = v15 * v16;
    int v20 = v5 * n18 + v11 + n19;
    float v21 = a3[v20];
    float v22 = a4[v20];
    float v23 = v21 + v22;
    float v24 = (float)1 / ((float)1 + exp(-v23));
    float v25 = 1.0f - v24;
    float v26 = v24 * v25;
    float v27 = v17 * v26;
    float v28 = v12 ? v27 : 0.0f;
    int v31 = v5 * n29 + v9 * n30 + v11;
    a0[v31] = v28;
}

// Check 1, backward (from_input: float32, rank 3, from_state: float32, rank 3, cell: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_d0b2b50f74c308e9e9c474ed(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n13,
    __global const float* restrict a2,
    int n16,
    int n17,
    __global const float* restrict a3,
    int n24,
    __global float* restrict a0,
    int n34,
    int n35
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v12 = v9 == 0;
    int v14 = v5 * n13 + v11;
    float v15 = a1[v14];
    int v18 = v5 * n16 + v11 + n17;
    float v19 = a2[v18];
    float v20 = a3[v18];
    float v21 = v19 + v20;
    float v22 = tanh((fabs(v21) > (float)20) ? copysign((float)20, v21) : v21);
    float v23 = v15 * v22;
    int v25 = v5 * n24 + v11;
    float v26 = a2[v25];
    float v27 = a3[v25];
    float v28 = v26 + v27;
    float v29 = (float)1 / ((float)1 + exp(-v28));
    float v30 = 1.0f - v29;
    float v31 = v29 * v30;
    float v32 = v23 * v31;
    float v33 = v12 ? v32 : 0.0f;
    int v36 = v5 * n34 + v9 * n35 + v11;
    a0[v36] = v33;
}

// Check 1, backward (from_input: float32, rank 3, from_state: float32, rank 3, cell: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_000d622bd98a128d9a07a6bc(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a2,
    int n12,
    int n13,
    __global const float* restrict a3,
    __global const float* restrict a4,
    int n19,
    __global const float* restrict a5,
    int n21,
    __global const float* restrict a6,
    int n24,
    __global const float* restrict a7,
    int n31,
    int n32,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v14 = v5 * n12 + v9 * n13 + v11;
    float v15 = a2[v14];
    float v16 = a3[v14];
    float v17 = v15 + v16;
    float v18 = a4[v14];
    int v20 = v9 == n19;
    int v22 = v5 * n21 + v11;
    float v23 = a5[v22];
    int v25 = v5 * n24 + v11;
    float v26 = a6[v25];
    float v27 = a7[v25];
    float v28 = v26 + v27;
    float v29 = (float)1 / ((float)1 + exp(-v28));
    float v30 = v23 * v29;
    int v33 = v5 * n31 + v11 + n32;
    float v34 = a6[v33];
    float v35 = a7[v33];
    float v36 = v34 + v35;
    float v37 = tanh((fabs(v36) > (float)20) ? copysign((float)20, v36) : v36);
    float v38 = v37 * v37;
    float v39 = 1.0f - v38;
    float v40 = v30 * v39;
    float v41 = v20 ? v40 : 0.0f;
    float v42 = v18 + v41;
    float v43 = v17 + v42;
    a0[v14] = v43;
    a1[v14] = v43;
}
